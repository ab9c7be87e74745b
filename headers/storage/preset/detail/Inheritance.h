#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"

#include <string>

namespace ufo {

/// Lays a file over the one that it extends. Maps merge key by key, `null` removes, a list whose
/// key ends in `+` adds, and all else replaces.
void Inherit(YamlNode& base, const YamlNode& top, Diagnostics& diagnostics);

/// The same for an entry, and the one that it is `like`.
void LayOver(YamlNode& base, const YamlNode& top, Diagnostics& diagnostics);

/// When all is inherited, a list that still has its `+` joins the one beside it, or stands alone.
void JoinLists(YamlNode& node, Diagnostics& diagnostics);

/// Applies one `PATH=VALUE` of the command line. Lists count from 1.
void Override(YamlNode& root, const std::string& setting, Diagnostics& diagnostics);

/// What messages call the place of such a setting.
constexpr const char* kOverrideFile = "--set";

} // namespace ufo
