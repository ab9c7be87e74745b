#include "model/game/GameState.h"

#include "engine/config/Limits.h"
#include "model/object/Sky.h"

#include <algorithm>

namespace ufo {

GameState::GameState(const GameSetup& setup)
    : seed(setup.seed), simulation{setup.simulation}, rank(setup.start.rank),
      score(setup.start.score)
{
    round.number = setup.start.round;
    round.plan = PlanOf(setup.preset, round.number, rank);
    marks.reserve(4 * kUsualDisks);
    pending.reserve(kUsualDisks);
}

std::int64_t AddPoints(std::int64_t score, std::int64_t points)
{
    constexpr auto kMost = static_cast<std::int64_t>(kLargestWhole);
    return std::clamp(score + points, -kMost, kMost);
}

} // namespace ufo
