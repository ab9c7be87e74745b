#pragma once

#include "engine/math/Random.h"
#include "model/game/SimulationRules.h"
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
    Squads,
    Cards
};

/// Each purpose has its own stream in each round, so how one plays never shifts what comes later.
Random RandomFor(Seed seed, int round, Purpose purpose);
/// A stream for one of many users within a purpose, such as one run of steps.
Random RandomForOne(Seed seed, int round, Purpose purpose, std::int64_t user);

} // namespace ufo
