#pragma once

#include "model/game/GameState.h"
#include "model/object/Sky.h"

#include <cstdint>

namespace ufo {

struct ExtrasState;

/// A checksum of a game as it stands. Replays store it, so what goes in must never change.
std::uint64_t HashOf(const GameState& state, const Sky& sky, const ExtrasState& extras);

} // namespace ufo
