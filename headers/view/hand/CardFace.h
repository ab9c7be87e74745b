#pragma once

#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/math/Colour.h"
#include "engine/math/Pose.h"
#include "model/preset/CardRules.h"

#include <string>

namespace ufo {

Colour ColourOf(const CardKind& card);
/// The name of its icon's art.
std::string IconOf(const CardKind& card);

/// A whole card, with frame, cost, title, icon and text. It is sharpest once it is at its goal.
void PaintCard(Gui& gui, const CardKind& card, const Pose& pose, const Pose& goal, Colour tint);
/// Goes behind a card that is hovered.
void PaintCardGlow(Canvas& canvas, const CardKind& card, const Pose& pose, const Pose& goal);

} // namespace ufo
