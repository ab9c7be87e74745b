#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/LocalText.h"
#include "model/Profile.h"
#include "model/replay/Playback.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

enum class AppMode
{
    Menu,
    Playing,
    Replaying
};

/// What the game is shown in.
enum class Host
{
    Desktop,
    Page,    ///< A browser's. The game cannot quit, and leaves full screen to the page.
    Workshop ///< A page with controls of its own. A paused game is left in view.
};

/// One line of the preset menu.
struct PresetEntry
{
    LocalText name;
    LocalText description;
    std::string fileName{}; ///< For the player's own, and for an example.
    std::string error{};    ///< The first, if it is broken.
    std::optional<std::int64_t> best{};
    bool isBestAssisted = false;
};

/// A passing message.
struct Notice
{
    enum class Kind
    {
        Reloaded,
        ProfileDamaged,
        ProfileNewer,
        NotSaved,
        Diverged,
        Recorded,
        Copied
    };

    Kind kind = Kind::Reloaded;
    std::string detail;
    float secondsLeft = 0;
};

/// How the run that has just ended stands among the others.
struct Standing
{
    bool isCounted = false;
    bool isRecord = false;
    ScoreTable table{};
    // Before the run, and after it.
    Progress before{};
    Progress after{};
};

struct RunChoice
{
    int rank = 0;
    bool isDaily = false;
    std::optional<Seed> seed{};                ///< For every try.
    std::optional<std::int64_t> scoreToBeat{}; ///< A friend's.
    std::optional<int> practisedRound{};       ///< It is played alone, for no score.
};

/// A preset that has ranks, while the player chooses how to play it.
struct Lobby
{
    Preset preset;
    Progress progress;
    ScoreTable table;
    Seed dailySeed = 0;
    ScoreTable earlierTable{}; ///< From before a release changed the game.
};

struct AppStatus
{
    AppMode mode = AppMode::Menu;
    Settings settings;
    std::vector<PresetEntry> presets;
    std::string presetFolder;
    std::vector<Notice> notices;
    Diagnostics errors; ///< Of a preset that was saved or dropped, and cannot be played.
    Standing standing;
    std::vector<PresetEntry> examples{}; ///< For PlayPreset, they count on from `presets`.
    Host host = Host::Desktop;
    std::optional<Lobby> lobby{};
    RunChoice run{};
    bool hasReplayEnded = false;
    bool canChallenge = false; ///< The run began where a friend's would.
    int challengesOffered = 0; ///< A page makes the link, when this goes up.
};

/// What the view may ask of the program around the game. None of it is recorded.
class IAppAction
{
public:
    virtual ~IAppAction() = default;

    virtual const AppStatus& Status() const = 0;
    virtual const Playback& GamePlayback() const = 0;

    virtual void RefreshPresets() = 0;
    virtual void PlayPreset(std::size_t entry) = 0;
    /// The first of the menu.
    virtual void PlayDefault() = 0;
    /// Of the preset in the lobby, or else of the one being played.
    virtual void StartRun(const RunChoice& /*run*/) {}
    /// Hands the player this run and its score, to send to a friend.
    virtual void OfferChallenge() {}
    virtual void Restart() = 0;
    virtual void RestartWithSameSeed() = 0;
    virtual void ShowMenu() = 0;
    virtual void Quit() = 0;
    virtual void ChangeSettings(const Settings& settings) = 0;
    virtual void DismissErrors() = 0;

    virtual void SetPaused(bool isPaused) = 0;
    virtual void SetSpeed(float speed) = 0;
    virtual void Seek(int tick) = 0;
    virtual void StepToNextEvent() = 0;
};

} // namespace ufo
