#include "controller/rules/LaunchController.h"

#include "model/game/Events.h"
#include "model/object/GameObject.h"
#include "model/preset/Launch.h"

namespace ufo {

void LaunchController::TopUp(int count, double dueSeconds)
{
    while (DisksLeft() < static_cast<std::size_t>(count))
        m_queue.PlanOne(dueSeconds);
}

void LaunchController::Update(float /*seconds*/)
{
    m_queue.LaunchWhatCan([this](const PendingLaunch& next) { return TryToLaunch(next); });
}

bool LaunchController::TryToLaunch(const PendingLaunch& pending)
{
    GameState& state = m_game.state;
    const Launch& launch = pending.launch;
    if (pending.dueSeconds > state.worldSeconds ||
        !m_flight.IsClear({launch.pose.position, launch.sizeMetres / 2}))
        return false;

    const GameObject& disk = m_scene.SendDisk(launch);
    ++state.tally.launched;
    m_game.mail.Post(DiskLaunched{disk.id, state.round.number, state.round.trial, launch});
    return true;
}

} // namespace ufo
