#pragma once

#include "model/preset/Preset.h"

#include <optional>
#include <vector>

namespace ufo {

// Which kinds of disk a part of a preset brings, for screens that show them ahead.

/// The first three that its own steps launch.
std::vector<std::size_t> EnemiesBroughtBy(const Preset& preset, const CardKind& card);

/// The first boss that the round's steps launch, or that leads its trials.
std::optional<std::size_t> BossOf(const Preset& preset, const RoundRules& round);

} // namespace ufo
