#pragma once

#include "model/preset/Preset.h"
#include "storage/lint/PresetChecks.h"
#include "storage/lint/detail/ScriptWalk.h"

#include <vector>

namespace ufo {

// The parts of FindErrors and FindWarnings that are about steps, rules and counters.
void AddScriptErrors(const Preset& preset, std::vector<Finding>& findings);
void AddScriptWarnings(const Preset& preset, const ScriptWalk& walk,
                       std::vector<Finding>& findings);

} // namespace ufo
