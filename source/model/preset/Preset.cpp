#include "model/preset/Preset.h"

#include "engine/math/Hasher.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <tuple>

namespace ufo {

std::uint64_t HeldFile::Checksum() const
{
    if (checksum == 0)
    {
        Hasher hasher;
        hasher.AddText(bytes);
        checksum = hasher.Value();
    }
    return checksum;
}

bool IsScripted(const Preset& preset)
{
    return !preset.counters.empty() || !preset.rules.empty() ||
           std::ranges::any_of(preset.disks,
                               [](const DiskKind& disk) {
                                   return !disk.flight.empty() || !disk.rules.empty() ||
                                          disk.isResident || disk.TakesPartInKnocks();
                               }) ||
           std::ranges::any_of(preset.rounds,
                               [](const RoundRules& round) {
                                   return round.IsScripted() || !round.rules.empty() ||
                                          !round.routes.empty();
                               }) ||
           std::ranges::any_of(preset.cards, [](const CardKind& card) {
               return card.IsRelic() || !card.rules.empty() ||
                      !std::ranges::all_of(card.effects, &StepSpec::IsEffect);
           });
}

std::array<RuleOwner, kRuleOwners.size()> OwnersInFileOrder(const Preset& preset)
{
    auto owners = kRuleOwners;
    std::ranges::sort(owners, {}, [&preset](RuleOwner owner) {
        // An empty section comes last, whether or not the file names it.
        const bool isEmpty = (owner == RuleOwner::Card && preset.cards.empty()) ||
                             (owner == RuleOwner::Game && preset.rules.empty());
        const std::size_t order = preset.sections[static_cast<std::size_t>(owner)].order;
        return std::tuple(isEmpty, isEmpty ? 0 : order, owner);
    });
    return owners;
}

int RankCount(const Preset& preset)
{
    return std::max(1, static_cast<int>(preset.ranks.size()));
}

std::vector<Pick> FirstCardsOf(const Preset& preset, int rank)
{
    std::vector<Pick> cards = preset.deck.start;
    if (!preset.ranks.empty())
        std::ranges::copy(preset.ranks.at(static_cast<std::size_t>(rank)).relics,
                          std::back_inserter(cards));
    return cards;
}

bool IsRoute(const Preset& preset, std::size_t card)
{
    return std::ranges::any_of(preset.rounds, [card](const RoundRules& round) {
        return std::ranges::count(round.routes, card, &Pick::index) > 0;
    });
}

const HeldFile* FileOf(const std::vector<HeldFile>& files, std::string_view id)
{
    const auto found = std::ranges::find(files, id, &HeldFile::id);
    return id.empty() || found == files.end() ? nullptr : &*found;
}

const HeldFile* PictureOf(const Preset& preset, const DiskKind& kind, float seconds)
{
    const auto frame = static_cast<std::size_t>(seconds * kind.framesASecond);
    return FileOf(preset.pictures,
                  kind.frames.empty() ? kind.image : kind.frames[frame % kind.frames.size()]);
}

Setting SettingOf(const Preset& preset, const RoundRules& round)
{
    const Setting& own = round.setting;
    const Setting& world = preset.world.setting;
    return {own.backdrop.empty() ? world.backdrop : own.backdrop,
            own.music.empty() ? world.music : own.music};
}

bool HasTargets(const Preset& preset)
{
    return std::ranges::any_of(preset.disks, [](const DiskKind& disk) {
        return disk.IsStruckByShots() || disk.shot == ShotEffect::Touch;
    });
}

} // namespace ufo
