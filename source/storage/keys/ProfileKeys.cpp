#include "storage/keys/ProfileKeys.h"

#include "engine/config/KeyBinding.h"

#include <cstddef>

namespace ufo {

namespace {

constexpr Limits kAnyScore = Whole(-kLargestWhole, kLargestWhole);

constexpr Limits kCounts = Whole(0, Progress::kMost);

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
