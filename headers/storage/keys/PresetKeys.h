#pragma once

#include "engine/config/Key.h"
#include "model/preset/Preset.h"
#include "model/preset/StepType.h"

#include <string>

namespace ufo {

/// Declares every key of a preset, bound to this one. Both arguments must outlive the keys.
Keys KeysOf(Preset& preset, StepCatalogue catalogue);

/// The same with `extends`, which belongs to a file and not to the preset that results.
Keys FileKeysOf(Preset& preset, std::string& extends, StepCatalogue catalogue);

} // namespace ufo
