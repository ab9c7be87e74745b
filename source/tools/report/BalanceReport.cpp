#include "tools/report/BalanceReport.h"

#include "engine/Unicode.h"
#include "engine/config/LocalText.h"
#include "engine/config/Translation.h"
#include "engine/math/Percent.h"
#include "model/game/GameSetup.h"
#include "model/preset/RoundPlan.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ufo {

namespace {

using TableRow = std::vector<std::string>;

/// The first column to the left and the rest to the right, with room for Chinese ids.
std::string Table(const std::vector<TableRow>& rows)
{
    std::vector<std::size_t> widths(rows.front().size());
    for (const TableRow& row : rows)
    {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], ColumnsOf(row[i]));
    }
    std::string text = "\n";
    for (const TableRow& row : rows)
    {
        for (std::size_t i = 0; i < row.size(); ++i)
        {
            const std::string padding(widths[i] - ColumnsOf(row[i]), ' ');
            text += i == 0 ? row[i] + padding : fmt::format("  {}{}", padding, row[i]);
        }
        text += '\n';
    }
    return text;
}

std::string CountOfGames(std::ptrdiff_t count)
{
    return count == 1 ? Tr("1 game") : Tr("{} games", count);
}

std::string Percent(std::int64_t part, std::int64_t whole)
{
    return whole == 0 ? "-" : fmt::format("{}%", PercentOf(part, whole));
}

std::string TimeOnScreen(const DiskStats& disks)
{
    return disks.Count() == 0
               ? "-"
               : Tr("{:.1f} s", ShareOf(disks.ticksInSight, disks.Count()) / kTicksPerSecond);
}

/// The 10th, 50th and 90th percentiles.
std::string Spread(std::vector<std::int64_t> scores)
{
    if (scores.empty())
        return "-";
    std::ranges::sort(scores);
    return fmt::format("{} / {} / {}", scores[scores.size() / 10], scores[scores.size() / 2],
                       scores[scores.size() * 9 / 10]);
}

std::string QuotaOf(const Preset& preset, int round)
{
    const int quota = PlanOf(preset, round).Quota();
    return quota == 0 ? "-" : std::to_string(quota);
}

std::string ByRound(const Preset& preset, const BalanceStats& stats)
{
    std::vector<TableRow> rows{{Tr("Round"), Tr("Games"), Tr("Pass rate"), Tr("Hit rate"),
                                Tr("On screen"), Tr("Quota"), Tr("Hits 10% / 50% / 90%"),
                                Tr("Score 10% / 50% / 90%")}};
    for (const auto& [number, round] : stats.rounds)
        rows.push_back({std::to_string(number), std::to_string(round.begun),
                        Percent(round.passed, std::ssize(round.scores)),
                        Percent(round.enemies.hit, round.enemies.Count()),
                        TimeOnScreen(round.enemies), QuotaOf(preset, number), Spread(round.hits),
                        Spread(round.scores)});
    return Table(rows);
}

std::string ByKind(const Preset& preset, const BalanceStats& stats)
{
    std::vector<TableRow> rows{{Tr("Disk"), Tr("Flown"), Tr("Hit rate"), Tr("On screen"),
                                Tr("Points a game 10% / 50% / 90%")}};
    for (std::size_t i = 0; i < stats.kinds.size(); ++i)
    {
        const DiskStats& kind = stats.kinds[i];
        rows.push_back({preset.disks[i].id, std::to_string(kind.Count()),
                        Percent(kind.hit, kind.Count()), TimeOnScreen(kind),
                        Spread(stats.kindScores[i])});
    }
    return Table(rows);
}

std::string ByCard(const Preset& preset, const BalanceStats& stats)
{
    std::vector<TableRow> rows{{Tr("Card"), Tr("Drafted"), Tr("Played"), Tr("Plays a game")}};
    for (std::size_t i = 0; i < stats.cards.size(); ++i)
    {
        const CardStats& card = stats.cards[i];
        rows.push_back({preset.cards[i].id, std::to_string(card.drafted),
                        std::to_string(card.played),
                        fmt::format("{:.2f}", ShareOf(card.played, std::ssize(stats.scores)))});
    }
    return stats.cards.empty() ? "" : Table(rows);
}

TableRow SummaryHeadings(const std::string& first)
{
    return {first,
            Tr("Finished"),
            Tr("Rounds a game"),
            Tr("Time a game"),
            Tr("Hit rate"),
            Tr("Score 10% / 50% / 90%")};
}

TableRow Summary(const std::string& name, const BalanceStats& stats)
{
    const auto games = std::ssize(stats.scores);
    std::int64_t begun = 0;
    for (const auto& [number, round] : stats.rounds)
        begun += round.begun;
    const DiskStats enemies = stats.EnemiesOfAllRounds();
    return {name,
            Percent(stats.completed, games),
            fmt::format("{:.1f}", ShareOf(begun, games)),
            Tr("{:.0f} s", ShareOf(stats.ticks, games) / kTicksPerSecond),
            Percent(enemies.hit, enemies.Count()),
            Spread(stats.scores)};
}

} // namespace

std::string BalanceReport(const Preset& preset, const BalanceStats& stats, std::string_view botName)
{
    const auto games = std::ssize(stats.scores);
    std::string report =
        Tr("{}: {} by the {} bot\nFinished {}, in {:.0f} s a game. Score 10% / 50% / 90%: {}\n",
           preset.name.In(MessageLanguage()), CountOfGames(games), Translated(botName),
           Percent(stats.completed, games), ShareOf(stats.ticks, games) / kTicksPerSecond,
           Spread(stats.scores));
    if (const DiskStats enemies = stats.EnemiesOfAllRounds(); enemies.rammed > 0)
        report += Tr("{} of the enemies that fell, fell to collisions.\n",
                     Percent(enemies.rammed, enemies.hit));
    if (stats.cutShort > 0)
        report += Tr("{} cut short by --ticks.\n", stats.cutShort);
    if (!stats.rounds.empty() && stats.rounds.rbegin()->first < RoundCount(preset))
        report += Tr("No game got past round {} of {}.\n", stats.rounds.rbegin()->first,
                     RoundCount(preset));
    return report + ByRound(preset, stats) + ByKind(preset, stats) + ByCard(preset, stats);
}

std::string PeopleReport(std::span<const BotStats> bots)
{
    std::vector<TableRow> rows{SummaryHeadings(Tr("Bot"))};
    for (const BotStats& bot : bots)
        rows.push_back(Summary(std::string(Translated(bot.botName)), bot.stats));
    const auto games = std::ssize(bots.front().stats.scores);
    return Tr("\nHow people may fare: {} by each model of a player, which takes time to "
              "aim\n{}",
              CountOfGames(games), Table(rows));
}

std::string SweepReport(const Preset& preset, const std::string& path,
                        std::span<const std::string> values, std::span<const BalanceStats> stats,
                        std::string_view botName)
{
    std::vector<TableRow> rows{SummaryHeadings(utf8::replace_invalid(path))};
    for (std::size_t i = 0; i < values.size(); ++i)
        rows.push_back(Summary(utf8::replace_invalid(values[i]), stats[i]));
    const auto games = std::ssize(stats.front().scores);
    return Tr("{}: {} for each value, by the {} bot\n{}", preset.name.In(MessageLanguage()),
              CountOfGames(games), Translated(botName), Table(rows));
}

} // namespace ufo
