#include "HatTrick.h"

#include <memory>

namespace ufo {

std::unique_ptr<ILifeCycle> MakeStudentRule(const GameContext& game, ScoreController& score)
{
    return std::make_unique<HatTrick>(game, score);
}

} // namespace ufo
