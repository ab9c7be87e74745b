#pragma once

#include "model/game/SceneView.h"
#include "view/Canvas.h"

namespace ufo {

/// Sky, hills, farm and cloud. `daytime` runs from 0 at dawn to 1 at night.
void PaintBackdrop(Canvas& canvas, float daytime, float cloudSeconds);

/// The day passes over the preset's rounds, or over the first ten of a long one.
float DaytimeOf(const SceneView& scene);

} // namespace ufo
