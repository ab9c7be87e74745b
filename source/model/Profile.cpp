#include "model/Profile.h"

#include "engine/config/KeyBinding.h"

#include <algorithm>
#include <utility>

namespace ufo {

namespace {

constexpr Limits kAnyScore = Whole(-kLargestWhole, kLargestWhole);

constexpr Limits kCounts = Whole(0, 1000000);

Keys RunKeys(Run& run)
{
    return {
        Key{"score", NumberField{&run.score, kAnyScore}}.Required(),
        {"round", NumberField{&run.round, Whole(1, 1000000)}},
        {"seed", NumberField{&run.seed, Whole(0, kLargestWhole)}},
        Key{"rank", NumberField{&run.rank, kCounts}}.WrittenIf(run.rank > 0),
        Key{"assisted", FlagField{&run.isAssisted}}.WrittenIf(run.isAssisted),
    };
}

Keys TableKeys(ScoreTable& table)
{
    return {Key{"best", NumberField{&table.best, kAnyScore}}.Required(),
            Key{"assisted", FlagField{&table.isBestAssisted}}.WrittenIf(table.isBestAssisted),
            {"recent", ListOf(table.recent, ScoreTable::kRecentRuns, RunKeys)}};
}

Keys ProgressKeys(Progress& progress)
{
    return {{"round", NumberField{&progress.round, kCounts}},
            {"wins", NumberField{&progress.wins, kCounts}},
            {"rank", NumberField{&progress.openRank, kCounts}}};
}

} // namespace

bool ScoreTable::Add(const Run& run)
{
    const bool isRecord = run.score > best;
    best = std::max(best, run.score);
    isBestAssisted = isRecord ? run.isAssisted : isBestAssisted;
    if (recent.size() == kRecentRuns)
        recent.erase(recent.begin());
    recent.push_back(run);
    return isRecord;
}

void Progress::Add(const Run& run, bool isWon)
{
    round = std::max(round, run.round);
    wins = std::min(wins + int{isWon}, static_cast<int>(kCounts.max));
    if (isWon && run.rank == openRank)
        ++openRank;
}

Progress Profile::ProgressIn(const std::string& id) const
{
    const auto found = std::ranges::find(progress, id, &Progress::id);
    return found != progress.end() ? *found : Progress{id};
}

void Profile::AddProgress(const std::string& id, const Run& run, bool isWon)
{
    const auto found = std::ranges::find(progress, id, &Progress::id);
    (found != progress.end() ? *found : progress.emplace_back(Progress{id})).Add(run, isWon);
}

const ScoreTable* Profile::Find(std::string_view id) const
{
    const auto found = std::ranges::find(scores, id, &ScoreTable::id);
    return found == scores.end() ? nullptr : &*found;
}

ScoreTable& Profile::TableFor(const std::string& id)
{
    const auto found = std::ranges::find(scores, id, &ScoreTable::id);
    return found != scores.end() ? *found : scores.emplace_back(ScoreTable{id, 0, {}});
}

bool Profile::MoveTable(const std::string& from, const std::string& to)
{
    const auto found = std::ranges::find(scores, from, &ScoreTable::id);
    if (found == scores.end() || from == to)
        return false;
    ScoreTable moved = std::move(*found);
    scores.erase(found);

    // The moved runs are taken to be the older ones.
    ScoreTable& table = TableFor(to);
    for (const Run& run : table.recent)
        moved.Add(run);
    table = {to, std::max(moved.best, table.best), moved.recent,
             table.best >= moved.best ? table.isBestAssisted : moved.isBestAssisted};
    return true;
}

Keys KeysOf(Profile& profile)
{
    constexpr std::size_t kMostTables = 100000;
    Settings& settings = profile.settings;
    WordField language = WordOf(settings.language, kLanguageCodes);
    language.set = [&profile](std::size_t index) {
        profile.settings.language = static_cast<Language>(index);
        profile.isLanguageChosen = true;
    };
    const Keys settingsKeys{
        {"volume", NumberField{&settings.volumePercent, Whole(0, 100)}},
        Key{"music", NumberField{&settings.musicPercent, Whole(0, 100)}}.Optional(
            settings.isMusicChosen),
        {"speed", NumberField{&settings.speedPercent, Whole(50, 100)}},
        {"aim", FlagField{&settings.hasAimHelp}},
        {"fullscreen", FlagField{&settings.isFullscreen}},
        {"calm", FlagField{&settings.isCalm}},
        Key{"language", language}.WrittenIf(profile.isLanguageChosen),
    };
    return {
        Key{"format", NumberField{&profile.format, Whole(1, kProfileFormat)}}.Required(),
        {"settings", GroupField{settingsKeys}},
        {"scores", ListOf(profile.scores, kMostTables, TableKeys)},
        Key{"progress", ListOf(profile.progress, kMostTables, ProgressKeys)}.WrittenIf(
            !profile.progress.empty()),
    };
}

} // namespace ufo
