#pragma once

#include "model/preset/Preset.h"
#include "tools/report/BalanceStats.h"

#include <string>
#include <string_view>

namespace ufo {

/// What every chart has near its start.
constexpr std::string_view kChartMark =
    R"(font-family="sans-serif" font-size="14" fill="#0f172a"><rect)";

/// An SVG picture of the difficulty curve, and of each launcher's arcs over the field, or with
/// steps of each kind's flights.
std::string BalanceChart(const Preset& preset, const BalanceStats& stats, std::string_view botName);

/// In its place, where there is nothing to chart: a few lines of text.
std::string NoticeChart(const std::string& notice);

} // namespace ufo
