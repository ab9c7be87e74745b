#pragma once

#include "engine/config/Key.h"
#include "model/preset/Preset.h"
#include "model/preset/StepType.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// Declares every key of a preset, bound to this one. Both arguments must outlive the keys.
Keys KeysOf(Preset& preset, StepCatalogue catalogue);

constexpr std::size_t kMostEntries = 500; ///< Of each list.

/// For the keys that are followed, and taken out of the file, before the rest are read.
struct UsedUp
{
    std::string extends;
    bool hasLike = false;
    std::string like;
    int likeRound = 1;
    std::vector<StepSpec> script;
};

constexpr auto kListsWithLike =
    std::to_array<std::string_view>({"disks", "launchers", "obstacles", "rounds", "cards"});

/// With those too: all that a designer may write.
Keys FileKeysOf(Preset& preset, UsedUp& usedUp, StepCatalogue catalogue);

} // namespace ufo
