#pragma once

#include "model/game/GameState.h"
#include "storage/preset/PresetReader.h"

#include <string>

namespace ufo {

/// The command with which a friend plays the same run, against its score.
std::string ChallengeCommand(const PresetFile& file, const GameState& state, bool isDaily);

} // namespace ufo
