#include "model/game/Outlook.h"

#include "model/extras/ExtrasState.h"
#include "model/preset/RoundPlan.h"
#include "model/preset/StepType.h"

#include <algorithm>
#include <cstdint>

namespace ufo {

namespace {

bool StepHasUse(const StepSpec& step, Vec2 point, const ReadOnlyScene& scene)
{
    const GameState& state = scene.state;
    if (!step.condition.Holds(scene.extras.counters))
        return false;
    switch (step.type->need)
    {
    case Need::Shells: return state.round.plan.Shells() > 0;
    case Need::Pile: return scene.extras.hand.HasPile();
    case Need::Streak:
    case Need::Nothing: break;
    }
    // A timed effect waits for its enemies.
    if (step.type->aiming == Aiming::None || step.IsTimedEffect() || !step.IsAimed())
        return true;
    return std::ranges::any_of(scene.sky.Objects(), [&](const GameObject* disk) {
        return disk->IsEnemy() &&
               (step.type->reach == nullptr ||
                disk->IsTouchedBy({point, step.ReachMetres(scene.extras.counters)}, 1));
    });
}

} // namespace

bool IsJammed(const HeldCard& card, const Sky& sky)
{
    const GameObject* jammer = sky.Find(card.jammedBy);
    return jammer != nullptr && jammer->IsTarget();
}

bool HasUse(const CardKind& card, Vec2 point, const ReadOnlyScene& scene)
{
    return !card.rules.empty() || std::ranges::any_of(card.effects, [&](const StepSpec& step) {
        return StepHasUse(step, point, scene);
    });
}

bool IsQuotaOutOfReach(const ReadOnlyScene& scene)
{
    const GameState& state = scene.state;
    const RoundState& round = state.round;
    const RoundRules& rules = *round.plan.rules;
    // Steps can launch any number more, or pass the round.
    if (state.phase != GamePhase::Playing || round.number <= scene.preset.graceRounds ||
        round.hits >= round.plan.Quota() || scene.extras.scripts != nullptr ||
        round.sustainSecondsLeft > 0)
        return false;

    const auto mostHitsOf = [&scene](const DiskKind& first) {
        std::int64_t hits = 0;
        std::int64_t pieces = 1;
        for (const DiskKind* kind = &first;;
             kind = &scene.preset.disks[kind->split.into.front().index])
        {
            hits += kind->IsFriend() ? 0 : pieces;
            pieces *= kind->split.count;
            if (kind->split.into.empty())
                return hits;
        }
    };
    std::int64_t most = round.hits;
    for (const GameObject* disk : scene.sky.Objects())
        most += disk->IsTarget() ? mostHitsOf(*disk->attributes->kind) : 0;
    for (const PendingLaunch& next : state.pending)
        most += mostHitsOf(scene.preset.disks[next.launch.kind]);

    // Each trial to come is taken at its richest.
    std::int64_t leads = 0;
    std::int64_t richest = 0;
    for (const Pick& kind : rules.lead)
        leads += mostHitsOf(scene.preset.disks[kind.index]);
    for (const Pick& kind : rules.disks)
        richest = std::max(richest, mostHitsOf(scene.preset.disks[kind.index]));
    const std::int64_t drawn = std::max<std::int64_t>(
        0, round.plan.Disks(static_cast<int>(rules.count.max)) - std::ssize(rules.lead));
    const int trials = rules.IsSustained() ? 0 : rules.trials - round.trial;
    return most + trials * (leads + drawn * richest) < round.plan.Quota();
}

} // namespace ufo
