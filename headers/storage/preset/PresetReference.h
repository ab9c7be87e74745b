#pragma once

#include "model/preset/EffectSpec.h"

#include <string>

namespace ufo {

/// The reference page of preset keys, in Markdown.
std::string PresetReference(EffectCatalogue effects);

} // namespace ufo
