#include "controller/rules/LaunchController.h"

#include "controller/rules/detail/LaunchQueue.h"
#include "model/game/Events.h"
#include "model/object/GameObject.h"
#include "model/preset/Launch.h"

namespace ufo {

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
    if (launch.isEmerging)
    {
        if (const GameObject* parent = m_game.sky.Find(launch.parent))
            launch.pose.position = parent->Position();
    }
    else if (!IsClear(launch))
    {
        LookElsewhere(pending);
        return false;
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

void LaunchController::LookElsewhere(PendingLaunch& pending)
{
    // What flies by is soon gone. Among still targets there is little to wait for.
    const GameState& state = m_game.state;
    const double patienceSeconds = pending.launch.speed > 0 ? 3 : pending.order ? 0 : 0.25;
    if (state.worldSeconds < pending.dueSeconds + patienceSeconds ||
        pending.launch.parent != ObjectId::None)
        return;
    while (m_retriesLeft > 0)
    {
        --m_retriesLeft;
        if (const Launch other = LaunchQueue(m_game).Elsewhere(pending); IsClear(other))
        {
            pending = {other, state.worldSeconds + state.round.plan.rules->noticeSeconds,
                       pending.order};
            return;
        }
    }
}

} // namespace ufo
