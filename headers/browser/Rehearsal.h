#pragma once

#include "model/preset/Preset.h"

namespace ufo {

/// Does, unseen, the work that a preset's first moments would cost: it decodes the pictures, and
/// plays a little. A page runs this in a worker that it can stop, before it risks its own thread.
void Rehearse(const Preset& preset);

} // namespace ufo
