#pragma once

#include "engine/gui/Gui.h"
#include "engine/math/Box.h"
#include "model/game/ReadOnlyScene.h"
#include "model/preset/Preset.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace ufo {

/// What lies over the field during play: score, round, quota, shells, energy and effects.
void PaintHud(Gui& gui, const ReadOnlyScene& scene, std::int64_t shownScore);

/// Announces the round, in its first seconds, and shows what a step says.
void PaintBanner(Gui& gui, const ReadOnlyScene& scene);

/// A short line on a dark pill, which reads against any sky.
void PaintCaption(Canvas& canvas, std::string_view text, Vec2 centre);

/// "Round 3" or "Round 3: Armour".
std::string RoundHeading(const Gui& gui, const Preset& preset, int round);

constexpr Box kPauseButton = Box::At(1220, 16, 44, 44);

} // namespace ufo
