#pragma once

#include "app/GameArchive.h"
#include "app/Options.h"
#include "app/PlayerFiles.h"
#include "app/PresetWatch.h"
#include "controller/GameRunner.h"
#include "engine/Pinned.h"
#include "model/Profile.h"
#include "model/game/GameSetup.h"
#include "model/replay/Playback.h"
#include "model/replay/Replay.h"
#include "model/replay/Timeline.h"
#include "storage/preset/PresetReader.h"
#include "tools/ReplayCheck.h"
#include "view/IAppAction.h"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

/// The program around the game: which game runs, and what happens when it ends or its file
/// changes. It is the view's IAppAction, and forwards to the GameRunner and the player's files.
class Shell final : public IAppAction, Pinned
{
public:
    Shell(GameRunner& runner, const std::filesystem::path& playerFolder, const GameOptions& game,
          const WindowOptions& window);

    void Play(PresetFile file, int round = 1);
    void Watch(const Replay& replay, const ReplayVerdict& verdict);
    /// Plays a preset, or shows its errors and waits for it to be mended.
    void Open(const std::string& nameOrPath);

    /// Once a frame, after the ticks. Returns whether anything changed that the view shows.
    bool Update(float seconds);
    bool IsQuitting() const { return m_isQuitting; }

    const AppStatus& Status() const override { return m_status; }
    const Playback& GamePlayback() const override { return m_runner.Status(); }
    void RefreshPresets() override;
    void PlayPreset(std::size_t entry) override;
    void PlayDefault() override;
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
    void Begin(Seed seed, const GameStart& start);
    void RestartWith(Seed seed);
    void StartAttractGame();
    void NoteEnding();
    void SaveReplay();
    void Reload(const PresetFile& file);
    bool UpdateNotices(float seconds);
    void Notify(Notice notice);

    GameRunner& m_runner;
    GameOptions m_options;
    GameArchive m_archive;
    PlayerFiles m_files;
    AppStatus m_status;

    PresetFile m_file; ///< The last good version of what is being played.
    PresetWatch m_watch;
    std::vector<std::string> m_menuPaths;
    std::optional<std::pair<Replay, Timeline>> m_watched;
    int m_firstRound = 1;
    bool m_isEligible = false; ///< For a record.
    bool m_hasEnded = false;
    bool m_hasSavedReplay = false;
    bool m_isQuitting = false;
};

} // namespace ufo
