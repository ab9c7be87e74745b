#pragma once

#include "model/preset/StepType.h"

#include <string>

namespace ufo {

/// The JSON Schema of presets, by which an editor completes and checks keys as they are typed.
std::string PresetSchema(StepCatalogue catalogue);

} // namespace ufo
