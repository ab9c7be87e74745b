#include "app/detail/Practice.h"

#include "engine/math/Random.h"

#include <algorithm>
#include <vector>

namespace ufo {

void CutToPractice(GameSetup& setup, int round)
{
    Preset& preset = setup.preset;
    GameStart& start = setup.start;
    preset.rounds.resize(std::min(preset.rounds.size(), static_cast<std::size_t>(round)));
    preset.repeat = {};
    start.round = static_cast<int>(preset.rounds.size());
    start.drafted.clear();

    Random random(static_cast<std::uint64_t>(setup.seed));
    const auto has = [](const std::vector<Pick>& cards, const Pick& card) {
        return std::ranges::count(cards, card.index, &Pick::index) > 0;
    };
    for (std::size_t i = 0; i + 1 < preset.rounds.size() && preset.deck.draftSize > 0; ++i)
    {
        std::vector<Pick> offers =
            preset.rounds[i].offers.empty() ? preset.deck.offers : preset.rounds[i].offers;
        std::erase_if(offers, [&](const Pick& card) {
            return has(start.locked, card) || has(start.drafted, card);
        });
        if (!offers.empty())
            start.drafted.push_back(offers[random.Index(offers.size())]);
    }
}

} // namespace ufo
