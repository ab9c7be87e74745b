#include "app/PlayerFiles.h"

#include "app/Console.h"
#include "app/Library.h"
#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/LocalText.h"
#include "engine/config/Translation.h"
#include "engine/math/Hasher.h"
#include "engine/platform/Folders.h"
#include "storage/ReplayFile.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <system_error>
#include <utility>

namespace ufo {

PlayerFiles::PlayerFiles(const std::filesystem::path& folder, const WindowOptions& window)
    : m_folder(folder), m_host(window.host), m_isScripted(window.frames.has_value()),
      m_store(folder / "profile.yaml",
              {.isCalm = window.prefersCalm,
               .language = PrefersChinese() ? Language::Chinese : Language::English})
{
    if (m_isScripted)
        m_store.Detach();
    std::error_code notNeeded;
    std::filesystem::create_directory(PresetFolder(), notNeeded);
}

void PlayerFiles::SaveChange(const Settings& before, const Settings& after)
{
    Settings saved = after;
    if (after.language == before.language)
        saved.language = CurrentProfile().settings.language;
    if (after.isFullscreen == before.isFullscreen)
        saved.isFullscreen = CurrentProfile().settings.isFullscreen;
    SaveSettings(saved);
}

std::string PlayerFiles::ProgressIdOf(const PresetFile& file)
{
    std::string name = file.gameId.substr(0, file.gameId.rfind('@'));
    if (IsBuiltIn(file.path))
        return name;

    // A file is the same game through all its edits. A link has no folder, and is never edited.
    std::error_code missing;
    Hasher folder;
    folder.AddText(
        std::filesystem::weakly_canonical(std::filesystem::absolute(file.path, missing), missing)
            .parent_path()
            .generic_string());
    std::string id = m_host == Host::Page ? file.gameId
                                          : fmt::format("{}@{:08x}", name,
                                                        static_cast<std::uint32_t>(folder.Value()));

    const Profile& profile = CurrentProfile();
    if (profile.ProgressIn(id).round > 0)
        return id;
    // Release 2.0 kept progress under the name alone. That goes to a game which was played then, or
    // else to the first file of that name, since it may have been edited.
    const auto isNamesake = [&name](const Progress& other) {
        return other.id.starts_with(name + '@');
    };
    const bool ownsName = profile.Find(file.gameId) != nullptr ||
                          (!MakePresetReader().Finder().IsBuiltInName(name) &&
                           std::ranges::none_of(profile.progress, isNamesake));
    Progress earned = profile.ProgressIn(file.gameId);
    if (earned.round == 0 && ownsName)
        earned = profile.ProgressIn(name);
    if (earned.round > 0)
        m_store.Apply([=](Profile& saved) { saved.ProgressFor(id).Join(earned); });
    return id;
}

void PlayerFiles::AddProgress(const std::string& progressId, const std::string& scoreId,
                              const Run& run, bool isWon)
{
    m_store.Apply([=](Profile& profile) {
        profile.ProgressFor(progressId).Add(run, isWon);
        // A copy under the game's own id, where it is found again after the file has been moved.
        if (progressId.find('@') != std::string::npos)
            profile.ProgressFor(scoreId).Join(profile.ProgressIn(progressId));
    });
}

Standing PlayerFiles::Rank(const std::string& scoreId, const Run& run, bool isCounted,
                           const std::optional<Run>& earlier)
{
    Standing standing{isCounted, isCounted && m_store.AddRun(scoreId, run, earlier)};
    if (const ScoreTable* table = CurrentProfile().Find(scoreId))
        standing.table = *table;
    return standing;
}

void PlayerFiles::KeepLastGame(const Replay& replay)
{
    if (m_isScripted)
        return;
    try
    {
        WriteFile(LastGameFile(), PrintReplay(replay, AllSteps()));
    }
    catch (const InputError& error)
    {
        m_replayFault = {ProfileFault::Kind::Unsaved, error.All().front().Headline()};
    }
}

std::optional<Notice> PlayerFiles::TakeNotice()
{
    std::optional<ProfileFault> fault = m_store.TakeFault();
    // When both fail, the lost score matters more than the lost replay.
    if (const auto replayFault = std::exchange(m_replayFault, std::nullopt); !fault)
        fault = replayFault;
    if (!fault)
        return std::nullopt;

    const auto tell = [&fault](Notice::Kind kind, std::string_view words) {
        Tell(fmt::format("hit-ufo: warning: {}: {}\n", Translated(words), fault->detail));
        return Notice{kind, fault->detail};
    };
    switch (fault->kind)
    {
    case ProfileFault::Kind::Damaged:
        return tell(Notice::Kind::ProfileDamaged, "the profile was damaged, and is kept as");
    case ProfileFault::Kind::Newer:
        return tell(Notice::Kind::ProfileNewer,
                    "nothing will be saved, as the profile is of a newer format");
    case ProfileFault::Kind::Unsaved: break;
    }
    return tell(Notice::Kind::NotSaved, "not saved");
}

} // namespace ufo
