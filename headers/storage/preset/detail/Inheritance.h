#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/Key.h"
#include "engine/config/yaml/YamlNode.h"

namespace ufo {

/// Lays a file over the one that it extends. Maps merge key by key, `null` removes, a list whose
/// key ends in `+` adds, and all else replaces. `base` is `root`, or a map inside it.
void Inherit(YamlNode& root, YamlNode& base, const YamlNode& top, Diagnostics& diagnostics);

/// The same for an entry, and the one that it is `like`.
void LayOver(YamlNode& base, const YamlNode& top, Diagnostics& diagnostics);

/// When all is inherited, a list that still has its `+` joins the one beside it, or stands alone.
void JoinLists(YamlNode& node, Diagnostics& diagnostics);

Ids KeysIn(const YamlNode& map);

} // namespace ufo
