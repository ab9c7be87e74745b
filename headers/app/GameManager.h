#pragma once

#include "app/Options.h"
#include "app/PlayerFiles.h"
#include "app/PresetWatch.h"
#include "app/detail/NoticeBoard.h"
#include "app/detail/PresetMenu.h"
#include "app/detail/RunKeeper.h"
#include "controller/GameRunner.h"
#include "engine/NonCopyable.h"
#include "model/Profile.h"
#include "model/game/GameSetup.h"
#include "model/replay/Playback.h"
#include "model/replay/Replay.h"
#include "storage/preset/PresetReader.h"
#include "tools/ReplayCheck.h"
#include "view/IAppAction.h"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace ufo {

/// Decides which game runs: the one behind the menu, a preset, or a replay. It is the view's
/// IAppAction, and hands every other request to the part whose job it is.
class GameManager final : public IAppAction, NonCopyable
{
public:
    GameManager(GameRunner& runner, const std::filesystem::path& playerFolder,
                const GameOptions& game, const WindowOptions& window);

    void Play(PresetFile file, int round = 1);
    void Watch(const Replay& replay, const ReplayVerdict& verdict);
    /// Plays a preset, or shows its errors and waits for it to be fixed.
    void Open(const std::string& nameOrPath);
    /// Goes on with an edited preset, from the start of the current round or from another start.
    void Reload(const PresetFile& file, std::optional<GameStart> start = {});
    /// For the next Play.
    void SetRun(const RunChoice& run) { m_status.run = run; }
    /// For the games to come. With none, the player plays.
    void SetBot(std::optional<BotKind> bot) { m_options.bot = bot; }
    bool HasBot() const { return m_options.bot.has_value(); }

    /// Keeps what leaving would keep, and goes on. For a program that may be killed with no
    /// warning.
    void KeepRunSoFar();
    void ImportProfile(const std::string& text) { m_files.Import(text); }

    /// Once a frame, after the ticks. Returns whether anything changed that the view shows.
    bool Update(float seconds);
    bool IsQuitting() const { return m_isQuitting; }
    const PresetFile& PlayedFile() const { return m_file; }
    std::filesystem::path LastGameFile() const { return m_files.LastGameFile(); }

    const AppStatus& Status() const override { return m_status; }
    const Playback& GamePlayback() const override { return m_runner.Status(); }
    void RefreshPresets() override { m_menu.Refresh(m_files, m_status); }
    void PlayPreset(std::size_t entry) override { Choose(m_menu.PathOf(entry)); }
    void PlayDefault() override;
    void StartRun(const RunChoice& run) override;
    void OfferChallenge() override;
    void Restart() override;
    void RestartWithSameSeed() override;
    void ShowMenu() override;
    void Quit() override;
    void ChangeSettings(const Settings& settings) override;
    void DismissErrors() override { m_status.errors.clear(); }
    void SetPaused(bool isPaused) override { m_runner.SetPaused(isPaused); }
    void SetSpeed(float speed) override { m_runner.SetSpeed(speed); }
    void Seek(int tick) override { m_runner.Seek(tick); }
    void StepToNextEvent() override { m_runner.StepToNextEvent(); }

private:
    /// Like Open, but a preset that has ranks waits in the lobby.
    void Choose(const std::string& nameOrPath);
    Seed NextSeed() const;
    void Begin(Seed seed, GameStart start);
    void RestartWith(Seed seed);
    void StartAttractGame();
    void NoteEnding();
    void WarnOfDivergence();
    void LeaveGame();

    bool PostFileFault();

    GameRunner& m_runner;
    GameOptions m_options;
    AppStatus m_status;
    PlayerFiles m_files;
    RunKeeper m_keeper;
    PresetMenu m_menu;
    NoticeBoard m_notices{m_status.notices};
    PresetWatch m_watch;
    PresetWatch m_brokenWatch; ///< Of a file that was opened, and could not be played.

    PresetFile m_file; ///< The last good version of what is being played.
    std::optional<std::pair<Replay, ReplayVerdict>> m_watched;
    int m_firstRound = 1;
    bool m_hasEnded = false;
    bool m_isQuitting = false;
};

} // namespace ufo
