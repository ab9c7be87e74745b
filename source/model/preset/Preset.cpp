#include "model/preset/Preset.h"

#include <algorithm>
#include <cstddef>
#include <tuple>

namespace ufo {

bool IsScripted(const Preset& preset)
{
    const auto isMoreThanAnEffect = [](const StepSpec& step) {
        return step.type->scope != StepScope::Effect;
    };
    return !preset.counters.empty() || !preset.rules.empty() ||
           std::ranges::any_of(
               preset.disks,
               [](const DiskKind& disk) { return !disk.flight.empty() || !disk.rules.empty(); }) ||
           std::ranges::any_of(preset.rounds,
                               [](const RoundRules& round) {
                                   return round.IsScripted() || !round.rules.empty();
                               }) ||
           std::ranges::any_of(preset.cards, [&](const CardKind& card) {
               return card.IsRelic() || !card.rules.empty() ||
                      std::ranges::any_of(card.effects, isMoreThanAnEffect);
           });
}

std::array<RuleOwner, kRuleOwners.size()> OwnersInFileOrder(const Preset& preset)
{
    auto owners = kRuleOwners;
    std::ranges::sort(owners, {}, [&preset](RuleOwner owner) {
        return std::tuple(preset.sections[static_cast<std::size_t>(owner)].order, owner);
    });
    return owners;
}

const Picture* PictureOf(const Preset& preset, const DiskKind& kind)
{
    const auto found = std::ranges::find(preset.pictures, kind.image, &Picture::id);
    return kind.image.empty() || found == preset.pictures.end() ? nullptr : &*found;
}

} // namespace ufo
