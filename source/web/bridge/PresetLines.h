#pragma once

#include "model/game/ReadOnlyScene.h"
#include "model/preset/Preset.h"

#include <optional>
#include <set>
#include <string>

namespace ufo {

// From the running game back to its file. Lines count from 1.

struct LiveLines
{
    std::set<int> running; ///< Steps that are at work.
    std::set<int> holding; ///< Steps that only hold those, and rules that have just fired.
};

/// Of one disk, or with none named, of all.
LiveLines LiveLinesOf(const ReadOnlyScene& scene, const std::string& file,
                      ObjectId disk = ObjectId::None);

/// Nothing if the file has the kind from another, by `extends`.
std::optional<int> LineOfKind(const DiskKind& kind, const std::string& file);

} // namespace ufo
