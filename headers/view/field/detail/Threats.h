#pragma once

#include "engine/gui/Canvas.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"
#include "view/field/Camera.h"

namespace ufo {

// What a disk is doing to the player. `seconds` moves the ornaments.

/// Its beam and its shield, which lie behind every disk.
void PaintReach(Canvas& canvas, const GameObject& disk, const Sky& sky, const Camera& camera,
                float seconds);
/// Its warning, and the shield of another that covers it.
void PaintSigns(Canvas& canvas, const GameObject& disk, const Sky& sky, const Camera& camera);

} // namespace ufo
