#pragma once

#include "model/preset/EffectSpec.h"

#include <string>

namespace ufo {

/// The JSON Schema of presets, by which an editor completes and checks keys as they are typed.
std::string PresetSchema(EffectCatalogue effects);

} // namespace ufo
