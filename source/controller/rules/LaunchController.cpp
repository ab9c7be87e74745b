#include "controller/rules/LaunchController.h"

#include "controller/rules/detail/LaunchQueue.h"
#include "model/game/Events.h"
#include "model/object/GameObject.h"
#include "model/preset/Launch.h"

#include <algorithm>
#include <span>

namespace ufo {

namespace {

// How long a launch waits for its spot. What flies by is soon gone, but among still targets there
// is little to wait for.
constexpr double kPatienceSeconds = 3;
constexpr double kStillPatienceSeconds = 0.25;

} // namespace

void LaunchController::PlanTrial(double dueSeconds)
{
    LaunchQueue(m_game).PlanTrial(dueSeconds);
}

void LaunchController::DropPlanned()
{
    LaunchQueue(m_game).DropPlanned();
}

void LaunchController::TopUp(int count, double dueSeconds)
{
    while (DisksLeft() < static_cast<std::size_t>(count))
        LaunchQueue(m_game).PlanOne(dueSeconds);
}

void LaunchController::Update(float /*seconds*/)
{
    // This bounds the work of a tick in which thousands are waiting for room.
    constexpr int kMostRetries = 16;
    m_retriesLeft = m_game.state.simulation.MovesBlockedLaunches() ? kMostRetries : 0;
    // A rule may plan one between rounds.
    if (m_game.state.IsRoundOn())
        LaunchQueue(m_game).LaunchWhatCan(
            [this](PendingLaunch& next) { return TryToLaunch(next); });
}

bool LaunchController::TryToLaunch(PendingLaunch& pending)
{
    GameState& state = m_game.state;
    Launch& launch = pending.launch;
    if (pending.dueSeconds > state.worldSeconds)
        return false;
    if (const GameObject* parent = pending.followsParent ? m_game.sky.Find(launch.parent) : nullptr)
        launch.pose.position = parent->Position();
    if (!launch.isEmerging && !launch.isPlaced && !IsClear(launch))
    {
        if (LookElsewhere(pending) || !HasWaitedEnough(pending))
            return false;
        launch.isEmerging = true;
    }

    const GameObject& disk = m_scene.SendDisk(launch);
    ++state.tally.launched;
    m_game.mail.Post(DiskLaunched{disk.id, state.round.number, state.round.trial, launch});
    return true;
}

bool LaunchController::IsClear(const Launch& launch) const
{
    const Circle spot{launch.pose.position, launch.sizeMetres / 2};
    return m_flight.IsClear(spot) && !m_flight.IsCrowded(spot, launch.Velocity());
}

bool LaunchController::LookElsewhere(PendingLaunch& pending)
{
    const GameState& state = m_game.state;
    double patienceSeconds = kPatienceSeconds;
    if (pending.launch.speed <= 0)
        patienceSeconds = pending.order ? 0 : kStillPatienceSeconds;
    if (state.worldSeconds < pending.dueSeconds + patienceSeconds ||
        pending.launch.parent != ObjectId::None)
        return false;
    while (m_retriesLeft > 0)
    {
        --m_retriesLeft;
        if (const Launch other = LaunchQueue(m_game).Elsewhere(pending); IsClear(other))
        {
            pending = {other, state.worldSeconds + state.round.plan.rules->noticeSeconds,
                       pending.order};
            return true;
        }
    }
    return false;
}

bool LaunchController::HasOnePlace(const PendingLaunch& pending) const
{
    const bool hasOwn = pending.order && !pending.order->launchers.empty();
    const std::span<const Pick> picks =
        hasOwn ? pending.order->launchers : m_game.state.round.plan.rules->launchers;
    if (picks.size() != 1)
        return false;
    const Launcher& launcher = m_game.preset.launchers[picks.front().index];
    return launcher.x.min == launcher.x.max && launcher.y.min == launcher.y.max;
}

bool LaunchController::HasWaitedEnough(const PendingLaunch& pending) const
{
    // In a larger sky, disks that started on each other would make the ticks crawl.
    const GameState& state = m_game.state;
    if (!state.simulation.ForcesBlockedLaunches() || m_game.sky.DiskCount() >= kSmallestCrowd)
        return false;

    // A step has named its time, and a resident will never make room. A trial keeps its spacing.
    const Launch& launch = pending.launch;
    const Circle spot{launch.pose.position, launch.sizeMetres / 2};
    const auto staysInTheWay = [&spot](const GameObject* disk) {
        return disk->IsResident() && spot.Overlaps({disk->Position(), disk->collider.radiusMetres});
    };
    double patienceSeconds = kPatienceSeconds;
    const bool hasResidents = m_game.sky.VisitorCount() < m_game.sky.DiskCount();
    if (pending.order || (hasResidents && std::ranges::any_of(m_game.sky.Objects(), staysInTheWay)))
        patienceSeconds = launch.speed > 0 || HasOnePlace(pending) ? 0 : kStillPatienceSeconds;
    return state.worldSeconds >= pending.dueSeconds + patienceSeconds;
}

} // namespace ufo
