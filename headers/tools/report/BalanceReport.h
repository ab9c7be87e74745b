#pragma once

#include "model/preset/Preset.h"
#include "tools/report/BalanceStats.h"

#include <span>
#include <string>
#include <string_view>

namespace ufo {

/// The statistics as tables for a terminal: by round, by kind of disk, and by card.
std::string BalanceReport(const Preset& preset, const BalanceStats& stats,
                          std::string_view botName);

struct BotStats
{
    std::string_view botName;
    BalanceStats stats;
};

/// One row for each model of a player.
std::string PeopleReport(std::span<const BotStats> bots);

/// One row for each value that the key at `path` was tried with.
std::string SweepReport(const Preset& preset, const std::string& path,
                        std::span<const std::string> values, std::span<const BalanceStats> stats,
                        std::string_view botName);

} // namespace ufo
