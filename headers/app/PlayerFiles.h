#pragma once

#include "app/Options.h"
#include "model/Profile.h"
#include "model/replay/Replay.h"
#include "storage/ProfileStore.h"
#include "storage/preset/PresetReader.h"
#include "view/IAppAction.h"

#include <filesystem>
#include <optional>
#include <string>

namespace ufo {

/// The player's folder: the profile, the last game and their own presets. What goes wrong here
/// never stops the game. It becomes a notice.
class PlayerFiles
{
public:
    PlayerFiles(const std::filesystem::path& folder, const WindowOptions& window);

    const Profile& CurrentProfile() const { return m_store.Current(); }
    std::filesystem::path PresetFolder() const { return m_folder / "presets"; }
    std::filesystem::path LastGameFile() const { return m_folder / "last-game.yaml"; }

    void SaveSettings(const Settings& settings) { m_store.SaveSettings(settings); }
    /// Saves only what differs between the two, so that what the command line overrides is not
    /// saved unless the player changes it.
    void SaveChange(const Settings& before, const Settings& after);
    /// Takes over the table that release 1.0 kept for this very spelling of the preset.
    void AdoptOldScores(const PresetFile& file) { m_store.MoveTable(file.scoreId, file.gameId); }
    /// Where the preset's ranks and unlocks are kept. It first takes over any that the same game
    /// has earned in another folder, or under an earlier release.
    std::string ProgressIdOf(const PresetFile& file);
    /// Adds the run to its table if it counts, and says how it stands there. `earlier` is the same
    /// run, if it was added half way.
    Standing Rank(const std::string& scoreId, const Run& run, bool isCounted,
                  const std::optional<Run>& earlier);
    void Import(const std::string& profile) { m_store.Import(profile); }
    void AddProgress(const std::string& progressId, const std::string& scoreId, const Run& run,
                     bool isWon);
    void KeepLastGame(const Replay& replay);

    std::optional<Notice> TakeNotice();

private:
    std::filesystem::path m_folder;
    Host m_host;
    bool m_isScripted; ///< A run of `--frames` is nobody's, and leaves the folder as it is.
    ProfileStore m_store;
    std::optional<ProfileFault> m_replayFault;
};

} // namespace ufo
