#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"
#include "storage/preset/detail/CopyBudget.h"

namespace ufo {

/// Gives each entry that is `like` another the keys that it lacks, and takes the `like` out. The
/// other is marked as a model.
void ResolveLikes(YamlNode& root, CopyBudget& budget, Diagnostics& diagnostics);

} // namespace ufo
