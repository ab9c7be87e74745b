#include "controller/rules/detail/LaunchQueue.h"

#include "engine/ObjectId.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "model/game/GameState.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"

#include <algorithm>
#include <vector>

namespace ufo {

void LaunchQueue::PlanTrial(double dueSeconds)
{
    RoundState& round = m_game.state.round;
    const RoundRules& rules = *round.plan.rules;
    const int count = round.plan.Disks(round.launchRandom.WholeBetween(rules.count));
    round.plannedInTrial = 0;
    const std::uint32_t squad = NewSquad();
    for (int i = 0; i < count; ++i)
    {
        PlanOne(dueSeconds + i * double{rules.staggerSeconds});
        m_game.state.pending.back().launch.squad = Squad::Of(squad, i, count);
    }
}

void LaunchQueue::PlanOne(double dueSeconds)
{
    RoundState& round = m_game.state.round;
    const RoundRules& rules = *round.plan.rules;
    const std::size_t place = round.plannedInTrial++;
    const std::size_t kind = place < rules.lead.size()
                                 ? rules.lead[place].index
                                 : RandomPick(rules.disks, round.launchRandom);
    const Launcher& launcher = RandomLauncher(m_game.preset, rules, round.launchRandom);
    m_game.state.pending.push_back(
        {RandomLaunch(m_game.preset, round.plan, launcher, kind, round.launchRandom), dueSeconds});
}

void LaunchQueue::PlanPieces(const GameObject& disk)
{
    GameState& state = m_game.state;
    const SplitRules& split = disk.attributes->kind->split;
    const std::size_t kind = split.into.front().index;
    const float stepDegrees = 360 / static_cast<float>(split.count);
    // On a ring just wide enough that the pieces start clear of each other.
    const float ringMetres = split.count == 1 && state.simulation.LeavesLonePieceInPlace()
                                 ? 0
                                 : 0.55F * m_game.preset.disks[kind].sizeMetres.max /
                                       Heading(std::min(stepDegrees / 2, 90.0F)).y;
    const Box& field = m_game.sky.Bounds();
    const std::uint32_t squad = NewSquad();

    for (int i = 0; i < split.count; ++i)
    {
        const Vec2 outwards = Heading(stepDegrees * static_cast<float>(i));
        const Vec2 velocity = disk.motion->velocity + outwards * split.speed;
        Launch piece = RandomDisk(m_game.preset, kind, state.round.splitRandom);
        piece.pose.position = field.Nearest(disk.Position() + outwards * ringMetres);
        piece.speed = std::min(Length(velocity), kTopSpeed);
        piece.angleDegrees = DegreesOf(velocity);
        piece.parent = disk.id;
        piece.squad = Squad::Of(squad, i, split.count);
        state.pending.push_back({piece, state.worldSeconds});
    }
}

Launch LaunchQueue::Elsewhere(const PendingLaunch& pending)
{
    RoundState& round = m_game.state.round;
    Launch other = RandomLaunch(m_game.preset, round.plan, pending.order.value_or(LaunchOrder{}),
                                pending.launch.kind, round.retryRandom);
    other.squad = pending.launch.squad;
    other.text = pending.launch.text;
    return other;
}

void LaunchQueue::DropPlanned()
{
    std::erase_if(m_game.state.pending, [](const PendingLaunch& pending) {
        return pending.launch.parent == ObjectId::None;
    });
}

} // namespace ufo
