#include "app/PlayerFiles.h"

#include "app/Console.h"
#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/LocalText.h"
#include "engine/platform/Folders.h"
#include "storage/ReplayFile.h"

#include <fmt/format.h>

#include <string_view>
#include <system_error>
#include <utility>

namespace ufo {

PlayerFiles::PlayerFiles(const std::filesystem::path& folder)
    : m_folder(folder),
      m_store(folder / "profile.yaml",
              {.language = PrefersChinese() ? Language::Chinese : Language::English})
{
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

Standing PlayerFiles::Rank(const std::string& scoreId, const Run& run, bool isCounted)
{
    Standing standing{isCounted, isCounted && m_store.AddRun(scoreId, run)};
    if (const ScoreTable* table = CurrentProfile().Find(scoreId))
        standing.table = *table;
    return standing;
}

void PlayerFiles::KeepLastGame(const Replay& replay)
{
    try
    {
        ReplaceFile(LastGameFile(), PrintReplay(replay, AllSteps()));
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
        Tell(fmt::format("hit-ufo: warning: {}: {}\n", words, fault->detail));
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
