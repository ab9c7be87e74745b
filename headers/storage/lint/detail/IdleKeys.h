#pragma once

#include "engine/config/Key.h"
#include "model/preset/Preset.h"
#include "storage/lint/PresetChecks.h"
#include "storage/lint/detail/ScriptWalk.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace ufo {

/// Keys that are set, and can have no effect. One that is at its default is never among them.
std::vector<Finding> FindIdleKeys(const Preset& preset, const ScriptWalk& walk);

inline bool Names(const std::vector<Pick>& picks, std::size_t index)
{
    return std::ranges::any_of(
        picks, [index](const Pick& pick) { return pick.index == index && pick.weight > 0; });
}

} // namespace ufo
