#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"
#include "storage/preset/detail/CopyBudget.h"

#include <vector>

namespace ufo {

/// Replaces each `do: run` by the steps of its script, with their blanks filled in, and takes
/// `scripts` out. So a script is checked wherever it is run, and a game knows only plain steps.
/// Returns the scripts that nothing runs.
std::vector<YamlNode> ExpandRuns(YamlNode& root, CopyBudget& budget, Diagnostics& diagnostics);

} // namespace ufo
