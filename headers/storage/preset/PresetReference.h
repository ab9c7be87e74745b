#pragma once

#include "model/preset/StepType.h"

#include <string>

namespace ufo {

/// The reference page of preset keys, in Markdown.
std::string PresetReference(StepCatalogue catalogue);

} // namespace ufo
