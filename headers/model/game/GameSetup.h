#pragma once

#include "engine/config/Key.h"
#include "engine/math/Hasher.h"
#include "engine/math/Random.h"
#include "engine/scene/TickAccumulator.h"
#include "model/preset/Preset.h"

#include <cstdint>
#include <vector>

namespace ufo {

/// From 0 to kLargestWhole.
using Seed = std::int64_t;

struct CounterStart
{
    std::vector<Pick> counter; ///< One.
    int value = 0;
};

/// Where in the preset a game begins.
struct GameStart
{
    int round = 1;
    std::int64_t score = 0;
    std::vector<Pick> drafted{};
    std::vector<CounterStart> counters{}; ///< Those that are not at their `start`.
    int rank = 0;
    std::vector<Pick> locked{}; ///< Cards that the player has not yet unlocked.
    std::vector<Pick> route{};  ///< Empty, or the one that was chosen for the round.
};

/// A version of the rules and of their arithmetic. A replay says which it needs, and every one is
/// kept playable. docs/files.md lists them.
constexpr int kFirstSimulation = 1;
constexpr int kSimulation = 2;

/// With the commands, this decides a game completely.
struct GameSetup
{
    Preset preset;
    Seed seed = 0;
    GameStart start{};
    int simulation = kSimulation;
};

enum class Purpose
{
    Launches,
    Splits,
    Deal,
    Draft,
    Bot,
    Retries,
    RoundSteps,
    Rules,
    Flights,
    Squads
};

/// Each purpose has its own stream in each round, so how one plays never shifts what comes later.
inline Random RandomFor(Seed seed, int round, Purpose purpose)
{
    Hasher hasher;
    hasher.AddWhole(seed);
    hasher.AddWhole(round);
    hasher.AddWhole(static_cast<int>(purpose));
    return Random(hasher.Value());
}

/// A stream for one of many users within a purpose, such as one run of steps.
inline Random RandomForOne(Seed seed, int round, Purpose purpose, std::int64_t user)
{
    Hasher hasher;
    hasher.AddWhole(seed);
    hasher.AddWhole(user);
    return RandomFor(static_cast<Seed>(hasher.Value()), round, purpose);
}

} // namespace ufo
