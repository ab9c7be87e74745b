#include "model/preset/Casting.h"

#include "model/preset/StepType.h"

#include <algorithm>

namespace ufo {

namespace {

void AddKindsOf(std::span<const StepSpec> steps, std::vector<std::size_t>& kinds)
{
    for (const StepSpec& step : steps)
    {
        AddKindsOf(step.steps, kinds);
        const StepArgument* named = step.type->Has(Trait::Launches) ? step.Given("disk") : nullptr;
        if (named == nullptr)
            continue;
        for (const Pick& pick : named->picks)
        {
            if (std::ranges::count(kinds, pick.index) == 0)
                kinds.push_back(pick.index);
        }
    }
}

} // namespace

std::vector<std::size_t> EnemiesBroughtBy(const Preset& preset, const CardKind& card)
{
    std::vector<std::size_t> kinds;
    AddKindsOf(card.effects, kinds);
    for (const Rule& rule : card.rules)
        AddKindsOf(rule.steps, kinds);
    std::erase_if(kinds, [&preset](std::size_t kind) { return preset.disks[kind].IsFriend(); });
    kinds.resize(std::min<std::size_t>(kinds.size(), 3));
    return kinds;
}

std::optional<std::size_t> BossOf(const Preset& preset, const RoundRules& round)
{
    std::vector<std::size_t> kinds;
    AddKindsOf(round.steps, kinds);
    for (const Pick& pick : round.lead)
        kinds.push_back(pick.index);
    const auto boss = std::ranges::find_if(
        kinds, [&preset](std::size_t kind) { return preset.disks[kind].IsBoss(); });
    return boss != kinds.end() ? std::optional(*boss) : std::nullopt;
}

} // namespace ufo
