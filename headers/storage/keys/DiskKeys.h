#pragma once

#include "storage/keys/ScriptKeys.h"

namespace ufo {

// The part of PresetKeys that is about a kind of disk, and what the rest shares with it.

constexpr Limits kFraction{0, 1};
constexpr Limits kFactor{0, 10};
constexpr Limits kSize{0.1, 50};
constexpr Limits kSeconds{0, 3600};
constexpr Limits kPoints = Whole(0, 1000000);
constexpr std::string_view kBounceHelp =
    "How much speed survives a collision. Of the two that collide, the larger bounce counts.";

Keys DiskKeys(DiskKind& disk, const Preset& preset, const ScriptKeys& script);
Key SoundsKey(Sounds& sounds, std::string_view help);

} // namespace ufo
