#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/Key.h"
#include "engine/config/yaml/YamlNode.h"

#include <string_view>

namespace ufo {

/// Fills the variables that the keys are bound to from a map, and reports all that does not fit:
/// unknown and missing keys as well as bad values. `owner` names the map in messages.
void ReadKeys(const Keys& keys, const YamlNode& map, std::string_view owner,
              Diagnostics& diagnostics);

} // namespace ufo
