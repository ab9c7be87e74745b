#pragma once

#include "engine/config/LocalText.h"
#include "model/game/GameSetup.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

constexpr int kProfileFormat = 2;

struct Settings
{
    int volumePercent = 70;
    bool isFullscreen = false;
    bool isCalm = false; ///< Reduced motion and flashes.
    Language language = Language::English;
    int musicPercent = 50;
    // The two assists.
    int speedPercent = 100;
    bool hasAimHelp = false;
    bool isMusicChosen = false;

    /// Until the player sets it, the music is no louder than the sounds. Format 1 had no music, and
    /// whoever had turned that game down must not get a loud one.
    int MusicPercent() const
    {
        return isMusicChosen ? musicPercent : std::min(musicPercent, volumePercent);
    }
    bool IsAssisted() const { return speedPercent < 100 || hasAimHelp; }

    /// Takes on whatever differs between the two, and keeps the rest.
    void Follow(const Settings& before, const Settings& after);
    bool operator==(const Settings&) const = default;
};

struct Run
{
    std::int64_t score = 0;
    int round = 1;
    Seed seed = 0;
    int rank = 0;
    bool isAssisted = false;

    bool operator==(const Run&) const = default;
};

/// The scores of one preset.
struct ScoreTable
{
    static constexpr std::size_t kRecentRuns = 12;

    std::string id;
    std::int64_t best = 0;
    std::vector<Run> recent; ///< The oldest first.
    bool isBestAssisted = false;

    /// Returns whether the run is a new record.
    bool Add(const Run& run);
    /// Takes it off the recent runs, for one that went on after it was added.
    void Withdraw(const Run& run);
    /// Takes in another table of the same game, as the older of the two.
    void Join(ScoreTable older);
    bool IsEmpty() const { return best == 0 && recent.empty(); }
};

/// How far the player has come in one preset. Unlike its scores, this outlasts an edit.
struct Progress
{
    static constexpr int kMost = 1000000;

    std::string id; ///< See ProgressIdOf.
    int round = 0;  ///< The furthest that was reached.
    int wins = 0;
    int openRank = 0; ///< The highest that may be played.

    void Add(const Run& run, bool isWon);
    /// Keeps the further of each.
    void Join(const Progress& other);
    bool Meets(const Unlock& unlock) const { return round >= unlock.round && wins >= unlock.wins; }
};

/// What is kept from one start of the game to the next.
struct Profile
{
    int format = kProfileFormat;
    Settings settings;
    std::vector<ScoreTable> scores;
    /// Until the player chooses a language none is saved, so that it follows the system's.
    bool isLanguageChosen = false;
    std::vector<Progress> progress{};

    /// Null for a preset that has not been played.
    const ScoreTable* Find(std::string_view id) const;
    ScoreTable& TableFor(const std::string& id);
    Progress ProgressIn(const std::string& id) const;
    Progress& ProgressFor(const std::string& id);
    /// Gives a table another id, joining it to any that has that id. Returns whether there was one.
    bool MoveTable(const std::string& from, const std::string& to);
    /// Takes in the scores and the progress of another, such as a backup.
    void Join(const Profile& other);
};

} // namespace ufo
