#include "model/extras/ExtrasState.h"

#include "engine/Unicode.h"

#include <algorithm>
#include <utility>

namespace ufo {

namespace {

Hand StartingHand(const GameSetup& setup)
{
    const auto isRelic = [&setup](const Pick& card) {
        return setup.preset.cards[card.index].IsRelic();
    };
    const std::vector<Pick> first = FirstCardsOf(setup.preset, setup.start.rank);
    std::vector<std::size_t> deck;
    for (const Pick& card : first)
    {
        if (!isRelic(card))
            deck.push_back(card.index);
    }

    Hand hand(std::move(deck));
    for (const Pick& card : first)
    {
        if (isRelic(card))
            hand.AddRelic(card.index);
    }
    for (const Pick& card : setup.start.drafted)
    {
        if (isRelic(card))
            hand.AddRelic(card.index);
        else
            hand.AddToDeck(card.index);
    }
    return hand;
}

std::vector<int> StartingCounters(const GameSetup& setup)
{
    const std::vector<CounterKind>& kinds = setup.preset.counters;
    std::vector<int> values(kinds.size());
    std::ranges::transform(kinds, values.begin(), &CounterKind::start);
    for (const CounterStart& start : setup.start.counters)
    {
        const std::size_t index = start.counter.front().index;
        values[index] = std::clamp(start.value, kinds[index].min, kinds[index].max);
    }
    return values;
}

} // namespace

ExtrasState::ExtrasState(const GameSetup& setup)
    : hand(StartingHand(setup)), locked(setup.start.locked), counters(StartingCounters(setup)),
      lastShot(setup.preset.world.Bounds().Centre())
{
    if (!setup.start.route.empty())
        route = setup.start.route.front().index;
    offers.reserve(static_cast<std::size_t>(setup.preset.deck.draftSize));
    effects.reserve(DeckRules::kLargestHand);
}

std::string WithCounters(std::string_view text, const Preset& preset, const GameState& state,
                         const ExtrasState& extras)
{
    std::string filled;
    for (std::size_t end = 0; (end = text.find('}')) != std::string_view::npos;
         text.remove_prefix(end + 1))
    {
        const std::size_t start = std::min(text.rfind('{', end), end);
        const std::string id = start < end ? Folded(text.substr(start + 1, end - start - 1)) : "";
        const auto counter = std::ranges::find(
            preset.counters, id, [](const CounterKind& kind) { return Folded(kind.id); });
        filled += text.substr(0, start);
        if (counter != preset.counters.end())
            filled += std::to_string(
                extras.counters[static_cast<std::size_t>(counter - preset.counters.begin())]);
        else
            filled += id == "score" ? std::to_string(state.score)
                                    : std::string(text.substr(start, end + 1 - start));
    }
    return filled.append(text);
}

} // namespace ufo
