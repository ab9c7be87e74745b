#pragma once

#include "model/preset/Preset.h"
#include "tools/report/BalanceStats.h"

#include <string>
#include <string_view>

namespace ufo {

/// An SVG picture of the difficulty curve, and of each launcher's arcs over the field.
std::string BalanceChart(const Preset& preset, const BalanceStats& stats, std::string_view botName);

} // namespace ufo
