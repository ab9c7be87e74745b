#include "model/game/GameState.h"

#include "engine/config/Key.h"
#include "engine/math/Hasher.h"
#include "model/object/GameObject.h"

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

GameState::GameState(const GameSetup& setup)
    : seed(setup.seed), simulation(setup.simulation), score(setup.start.score),
      hand(StartingHand(setup)), counters(StartingCounters(setup)), rank(setup.start.rank),
      locked(setup.start.locked)
{
    if (!setup.start.route.empty())
        route = setup.start.route.front().index;
    round.number = setup.start.round;
    round.plan = PlanOf(setup.preset, round.number, rank);
    marks.reserve(4 * kUsualDisks);
    pending.reserve(kUsualDisks);
    offers.reserve(static_cast<std::size_t>(setup.preset.deck.draftSize));
    effects.reserve(DeckRules::kLargestHand);
}

std::int64_t AddPoints(std::int64_t score, std::int64_t points)
{
    constexpr auto kMost = static_cast<std::int64_t>(kLargestWhole);
    return std::clamp(score + points, -kMost, kMost);
}

std::uint64_t HashOf(const GameState& state, const Playfield& sky)
{
    Hasher hasher;
    hasher.AddWhole(state.seed);
    hasher.AddWhole(state.score);
    const Tally& tally = state.tally;
    const RoundState& round = state.round;
    for (const int count : {state.tick, static_cast<int>(state.phase), state.streak, tally.launched,
                            tally.hit, tally.escaped, tally.shots, round.number, round.trial,
                            round.hits, round.shells, round.spareShells, round.energy})
        hasher.AddWhole(count);
    for (const int value : state.counters)
        hasher.AddWhole(value);
    for (const HeldCard& card : state.hand.Cards())
        hasher.AddWhole(static_cast<std::int64_t>(card.kind));
    for (const ActiveEffect& effect : state.effects)
        hasher.AddReal(effect.secondsLeft);
    for (const GameObject* object : sky.Objects())
    {
        hasher.AddPoint(object->Position());
        hasher.AddReal(object->transform.current.degrees);
        hasher.AddWhole(object->armour ? object->armour->layers : 0);
    }
    return hasher.Value();
}

} // namespace ufo
