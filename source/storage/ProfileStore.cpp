#include "storage/ProfileStore.h"

#include "engine/NonCopyable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/yaml/KeyReader.h"
#include "engine/config/yaml/KeyWriter.h"
#include "engine/config/yaml/YamlLoader.h"
#include "engine/config/yaml/YamlNode.h"
#include "storage/keys/ProfileKeys.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <system_error>
#include <thread>
#include <utility>

namespace ufo {

namespace {

/// Holds a folder beside the file. Making one is atomic, so only one game at a time succeeds.
class FileLock : NonCopyable
{
public:
    explicit FileLock(std::filesystem::path file) : m_folder(std::move(file += ".lock"))
    {
        // A save takes milliseconds. A lock that outlasts all these tries was left by a crash.
        constexpr int kTries = 400;
        for (int i = 0; i < kTries && !std::filesystem::create_directory(m_folder, m_error) &&
                        (!m_error || m_error == std::errc::file_exists);
             ++i)
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }

    ~FileLock() { std::filesystem::remove(m_folder, m_error); }

private:
    std::filesystem::path m_folder;
    std::error_code m_error;
};

Profile Parse(const std::string& bytes, const std::filesystem::path& path, Profile profile)
{
    constexpr std::size_t kMostNodes = 5000000;
    Diagnostics errors;
    const YamlNode root = LoadYaml(bytes, path.string(), kMostNodes, errors);
    RefuseNewerFormat(root, kProfileFormat);
    ReadKeys(KeysOf(profile), root, "the profile", errors);
    if (HasErrors(errors))
        throw InputError(errors);

    // Format 2 only added keys, and their defaults suit a profile of format 1.
    profile.format = kProfileFormat;
    // Release 2.0 never let a best score lie below 0.
    for (ScoreTable& table : profile.scores)
    {
        if (table.best == 0 && !table.recent.empty() && table.recent.size() < table.kRecentRuns)
            table.best = std::ranges::max_element(table.recent, {}, &Run::score)->score;
    }
    return profile;
}

} // namespace

ProfileStore::ProfileStore(std::filesystem::path path, const Settings& firstSettings)
    : m_path(FollowLinks(std::move(path)))
{
    m_profile.settings = firstSettings;
    m_profile = Load().value_or(m_profile);
}

void ProfileStore::SaveSettings(const Settings& settings)
{
    Apply([before = m_profile.settings, settings](Profile& profile) {
        profile.settings.Follow(before, settings);
        profile.isLanguageChosen |= settings.language != before.language;
    });
}

bool ProfileStore::AddRun(const std::string& scoreId, const Run& run,
                          const std::optional<Run>& earlier)
{
    const bool isRecord = run.score > m_profile.TableFor(scoreId).best;
    Apply([=](Profile& profile) {
        if (earlier)
            profile.TableFor(scoreId).Withdraw(*earlier);
        profile.TableFor(scoreId).Add(run);
    });
    return isRecord && m_profile.TableFor(scoreId).best == run.score;
}

void ProfileStore::MoveTable(const std::string& from, const std::string& to)
{
    if (from != to && m_profile.Find(from) != nullptr)
        Apply([=](Profile& profile) { profile.MoveTable(from, to); });
}

void ProfileStore::Import(const std::string& text)
{
    Apply([other = Parse(text, "the backup's profile", {})](Profile& profile) {
        profile.Join(other);
    });
}

void ProfileStore::Apply(Change change)
{
    change(m_profile);
    if (m_isDetached)
        return;
    m_unsaved.push_back(std::move(change));
    Save();
}

void ProfileStore::Save()
{
    const FileLock lock(m_path);
    std::optional<Profile> merged = Load();
    if (!merged)
        return;
    merged->isLanguageChosen |= m_profile.isLanguageChosen;
    for (const Change& change : m_unsaved)
        change(*merged);

    try
    {
        WriteFile(m_path, WriteKeys(KeysOf(*merged)));
        m_profile.scores = merged->scores;
        m_profile.progress = merged->progress;
        m_unsaved.clear();
    }
    catch (const InputError& error)
    {
        m_fault = {ProfileFault::Kind::Unsaved, error.All().front().Headline()};
    }
}

std::optional<Profile> ProfileStore::Load()
{
    constexpr std::size_t kMostBytes = std::size_t{32} << 20;
    const Profile fresh{.settings = m_profile.settings, .scores = {}};
    std::error_code unknown;
    if (!std::filesystem::exists(m_path, unknown) && !unknown)
        return fresh;

    std::optional<std::string> bytes;
    try
    {
        bytes = ReadFile(m_path, kMostBytes);
        return Parse(*bytes, m_path, fresh);
    }
    catch (const NewerFormatError&)
    {
        m_fault = {ProfileFault::Kind::Newer, m_path.string()};
    }
    catch (const InputError& error)
    {
        // A file that could not even be read may be perfectly good.
        if (bytes && KeepAside())
            return fresh;
        m_fault = {ProfileFault::Kind::Unsaved, error.All().front().Headline()};
    }
    return std::nullopt;
}

bool ProfileStore::KeepAside()
{
    std::error_code error;
    std::filesystem::path aside;
    for (int copy = 1; aside.empty() || std::filesystem::exists(aside, error); ++copy)
        aside = Utf8Path(fmt::format("{}.damaged-{}", m_path.string(), copy));
    std::filesystem::rename(m_path, aside, error);
    m_fault = {ProfileFault::Kind::Damaged, aside.string()};
    return !error;
}

} // namespace ufo
