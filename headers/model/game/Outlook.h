#pragma once

#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/Hand.h"
#include "model/game/ReadOnlyScene.h"

namespace ufo {

// What a player could work out from the screen. The view warns by it, and bots play by it.

bool IsJammed(const HeldCard& card, const Sky& sky);

/// Whether to play the card at that point would do anything at all.
bool HasUse(const CardKind& card, Vec2 point, const ReadOnlyScene& scene);

/// Whether the round will end the run, even if every disk that is left is hit.
bool IsQuotaOutOfReach(const ReadOnlyScene& scene);

} // namespace ufo
