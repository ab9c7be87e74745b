#pragma once

#include "engine/config/Key.h"
#include "model/preset/StepType.h"
#include "model/replay/Replay.h"

namespace ufo {

/// Declares every key of a replay file.
Keys KeysOf(Replay& replay, StepCatalogue catalogue);

} // namespace ufo
