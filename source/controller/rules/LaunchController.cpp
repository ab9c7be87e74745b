#include "controller/rules/LaunchController.h"

#include "engine/scene/Singleton.h"
#include "model/game/Events.h"
#include "model/object/DiskFactory.h"
#include "model/object/GameObject.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"

#include <vector>

namespace ufo {

void LaunchController::PlanTrial(double dueSeconds)
{
    RoundState& round = m_game.state.round;
    const RoundRules& rules = *round.plan.rules;
    const int count = round.plan.Disks(round.launchRandom.WholeBetween(rules.count));
    round.plannedInTrial = 0;
    for (int i = 0; i < count; ++i)
        Plan(dueSeconds + i * double{rules.staggerSeconds});
}

void LaunchController::TopUp(int count, double dueSeconds)
{
    while (DisksLeft() < static_cast<std::size_t>(count))
        Plan(dueSeconds);
}

void LaunchController::Plan(double dueSeconds)
{
    RoundState& round = m_game.state.round;
    const RoundRules& rules = *round.plan.rules;
    const std::size_t place = round.plannedInTrial++;
    const std::size_t kind = place < rules.lead.size() ? rules.lead[place].index
                                                       : DrawPick(rules.disks, round.launchRandom);
    const Launcher& launcher = DrawLauncher(m_game.preset, rules, round.launchRandom);
    m_game.state.pending.push_back(
        {DrawLaunch(m_game.preset, round.plan, launcher, kind, round.launchRandom), dueSeconds});
}

void LaunchController::Update(float /*seconds*/)
{
    std::vector<PendingLaunch>& pending = m_game.state.pending;
    std::size_t kept = 0;
    for (const PendingLaunch& next : pending)
    {
        if (!TryToLaunch(next))
            pending[kept++] = next;
    }
    pending.resize(kept);
}

bool LaunchController::TryToLaunch(const PendingLaunch& pending)
{
    GameState& state = m_game.state;
    const Launch& launch = pending.launch;
    if (pending.dueSeconds > state.worldSeconds ||
        !m_flight.IsClear({launch.pose.position, launch.sizeMetres / 2}))
        return false;

    GameObject& disk = Singleton<DiskFactory>::Instance().GetDisk(launch);
    m_actions.MoveDisk(disk);
    ++state.tally.launched;
    m_game.mail.Post(DiskLaunched{disk.id, state.round.number, state.round.trial, launch});
    return true;
}

} // namespace ufo
