#pragma once

#include "model/Profile.h"

#include <filesystem>
#include <functional>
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
    /// Returns whether the run is a new record. `earlier` is the same run, if it was added half
    /// way.
    bool AddRun(const std::string& scoreId, const Run& run, const std::optional<Run>& earlier = {});
    /// See Profile::MoveTable.
    void MoveTable(const std::string& from, const std::string& to);
    /// Takes in another profile's text. Throws InputError if it is none.
    void Import(const std::string& text);

    using Change = std::function<void(Profile&)>;
    /// Makes the change here, and then to the file as it is.
    void Apply(Change change);
    /// From now on, changes are never written.
    void Detach() { m_isDetached = true; }

    /// What has gone wrong since the last call, for telling the player.
    std::optional<ProfileFault> TakeFault() { return std::exchange(m_fault, std::nullopt); }

private:
    void Save();
    /// Nothing if the file must not be overwritten.
    std::optional<Profile> Load();
    bool KeepAside();

    std::filesystem::path m_path;
    Profile m_profile;
    std::vector<Change> m_unsaved; ///< They stay here until a write succeeds.
    bool m_isDetached = false;
    std::optional<ProfileFault> m_fault;
};

} // namespace ufo
