#pragma once

#include "model/game/GameSetup.h"

namespace ufo {

/// Makes it a game of that round alone, with such cards as a run might have gathered by then.
void CutToPractice(GameSetup& setup, int round);

} // namespace ufo
