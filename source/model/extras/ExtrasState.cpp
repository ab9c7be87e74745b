#include "model/extras/ExtrasState.h"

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
    : hand(StartingHand(setup)), locked(setup.start.locked), counters(StartingCounters(setup))
{
    if (!setup.start.route.empty())
        route = setup.start.route.front().index;
    offers.reserve(static_cast<std::size_t>(setup.preset.deck.draftSize));
    effects.reserve(DeckRules::kLargestHand);
}

} // namespace ufo
