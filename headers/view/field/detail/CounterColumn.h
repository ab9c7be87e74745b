#pragma once

#include "engine/gui/Gui.h"
#include "model/game/ReadOnlyScene.h"

namespace ufo {

/// Under the score. More than nine counters are drawn smaller, in two columns.
void PaintCountersAndRelics(Gui& gui, const ReadOnlyScene& scene);

/// The card of the relic under the pointer.
void PaintPointedRelic(Gui& gui, const ReadOnlyScene& scene);

/// How far to the right they reach. A banner keeps clear of that.
float RightOfCountersAndRelics(Gui& gui, const ReadOnlyScene& scene);

} // namespace ufo
