#pragma once

#include "engine/gui/Canvas.h"
#include "model/game/ReadOnlyScene.h"

namespace ufo {

/// Sky, hills, farm and cloud. `daytime` runs from 0 at dawn to 1 at night.
void PaintBackdrop(Canvas& canvas, float daytime, float cloudSeconds);

/// The backdrop that the preset gives the round. Returns false if that is the farm.
bool PaintOwnBackdrop(Canvas& canvas, const ReadOnlyScene& scene);

/// The day passes over the preset's rounds, or over the first ten of a long one.
float DaytimeOf(const ReadOnlyScene& scene);

} // namespace ufo
