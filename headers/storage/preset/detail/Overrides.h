#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"

#include <string>

namespace ufo {

/// Applies one `PATH=VALUE` of the command line. Lists count from 1.
void Override(YamlNode& root, const std::string& setting, Diagnostics& diagnostics);

/// What messages call the place of such a setting.
constexpr const char* kOverrideFile = "--set";

} // namespace ufo
