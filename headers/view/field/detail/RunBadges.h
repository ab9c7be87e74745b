#pragma once

#include "view/gui/ViewContext.h"

namespace ufo {

// What kind of run this is.

/// Says that it is a replay or a practice, or how it stands against a friend's score.
void PaintRunBadge(const ViewContext& view);

/// The route that holds, with the enemies that it brings.
void PaintRoute(Gui& gui, const ReadOnlyScene& scene);

} // namespace ufo
