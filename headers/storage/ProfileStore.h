#pragma once

#include "model/Profile.h"

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

struct ProfileFault
{
    enum class Kind
    {
        Damaged, ///< It has been kept aside, and a new one begun.
        Newer,   ///< It is left alone, so nothing is saved.
        Unsaved  ///< The old file stands.
    };

    Kind kind;
    std::string detail;
};

/// Keeps profile.yaml. Each change is applied to the file as it is just then, under a lock, so two
/// games that are open at once keep each other's scores. No fault throws: see TakeFault.
class ProfileStore
{
public:
    /// `firstSettings` hold until some are saved.
    ProfileStore(std::filesystem::path path, const Settings& firstSettings);

    const Profile& Current() const { return m_profile; }
    void SaveSettings(const Settings& settings);
    /// Returns whether the run is a new record.
    bool AddRun(const std::string& scoreId, const Run& run);
    void AddProgress(const std::string& preset, const Run& run, bool isWon);
    /// See Profile::MoveTable.
    void MoveTable(const std::string& from, const std::string& to);

    /// What has gone wrong since the last call, for telling the player.
    std::optional<ProfileFault> TakeFault() { return std::exchange(m_fault, std::nullopt); }

private:
    struct Feat
    {
        std::string preset;
        Run run;
        bool isWon;
    };

    void Save();
    /// Nothing if the file must not be overwritten.
    std::optional<Profile> Load();
    bool KeepAside();

    std::filesystem::path m_path;
    Profile m_profile;
    // Changes stay here until a write succeeds.
    std::optional<Settings> m_unsavedSettings;
    std::vector<std::pair<std::string, Run>> m_unsavedRuns;
    std::vector<std::pair<std::string, std::string>> m_unsavedMoves;
    std::vector<Feat> m_unsavedProgress;
    std::optional<ProfileFault> m_fault;
};

} // namespace ufo
