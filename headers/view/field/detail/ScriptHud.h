#pragma once

#include "engine/gui/Gui.h"
#include "model/game/ReadOnlyScene.h"
#include "view/field/Camera.h"

namespace ufo {

// The parts of the HUD that a preset's steps and rules bring.

/// The health bar of the first boss in the sky.
void PaintBossBar(Gui& gui, const ReadOnlyScene& scene);
/// Whether a saying stands in for the round's number, where it is out of the disks' way. It does if
/// it is short and brief, and there is no clock or quota to watch.
bool IsSayingAtTop(Gui& gui, const ReadOnlyScene& scene);
/// The banner of the last `say` step, while it lasts.
void PaintSaying(Gui& gui, const ReadOnlyScene& scene, float y, float mostWidth);

/// What `say` steps have written at a place.
void PaintRemarks(Gui& gui, const ReadOnlyScene& scene, const Camera& camera);

} // namespace ufo
