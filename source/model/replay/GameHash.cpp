#include "model/replay/GameHash.h"

#include "engine/math/Hasher.h"
#include "model/extras/ExtrasState.h"

namespace ufo {

std::uint64_t HashOf(const GameState& state, const Sky& sky, const ExtrasState& extras)
{
    Hasher hasher;
    hasher.AddWhole(state.seed);
    hasher.AddWhole(state.score);
    const Tally& tally = state.tally;
    const RoundState& round = state.round;
    for (const int count : {state.tick, static_cast<int>(state.phase), state.streak, tally.launched,
                            tally.hit, tally.escaped, tally.shots, round.number, round.trial,
                            round.hits, round.shells, round.spareShells, extras.energy})
        hasher.AddWhole(count);
    for (const int value : extras.counters)
        hasher.AddWhole(value);
    for (const HeldCard& card : extras.hand.Cards())
        hasher.AddWhole(static_cast<std::int64_t>(card.kind));
    for (const ActiveEffect& effect : extras.effects)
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
