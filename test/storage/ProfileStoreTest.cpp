#include "storage/ProfileStore.h"

#include "engine/config/FileWatcher.h"
#include "engine/config/Files.h"
#include "engine/config/LocalText.h"
#include "model/Profile.h"
#include "support/TestFiles.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <string>

namespace ufo {

namespace {

struct Profiles : testing::Test
{
    ProfileStore Open() const { return {path, {}}; }

    TempFolder folder;
    std::filesystem::path path = folder.Path() / "profile.yaml";
};

TEST_F(Profiles, TheLanguageFollowsTheSystemUntilThePlayerChoosesOne)
{
    const Settings chinese{.language = Language::Chinese};
    ProfileStore(path, {}).AddRun("a", {});
    ProfileStore(path, {}).SaveSettings({.volumePercent = 10});
    ProfileStore store(path, chinese);
    EXPECT_EQ(store.Current().settings.language, Language::Chinese);
    store.SaveSettings({});
    ProfileStore(path, chinese).AddRun("a", {});
    EXPECT_EQ(ProfileStore(path, chinese).Current().settings.language, Language::English);
}

TEST_F(Profiles, SettingsAndEachPresetsScoresComeBack)
{
    const Settings settings{30, true, true, Language::Chinese};
    ProfileStore store = Open();
    store.SaveSettings(settings);
    EXPECT_TRUE(store.AddRun("a: #1", {10, 2, 5}));
    EXPECT_TRUE(store.AddRun("傍晚", {3}));
    EXPECT_FALSE(store.AddRun("a: #1", {9}));

    const Profile profile = Open().Current();
    EXPECT_EQ(profile.settings, settings);
    EXPECT_EQ(profile.Find("a: #1")->best, 10);
    EXPECT_EQ(profile.Find("傍晚")->best, 3);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.Path()), {}), 1)
        << "no draft or lock is left";
}

TEST_F(Profiles, ASymbolicLinkStaysOneEvenIfItsTargetIsNotThereYet)
{
    std::filesystem::create_symlink("elsewhere.yaml", path);
    Open().AddRun("a", {5});
    Open().AddRun("a", {7});
    EXPECT_TRUE(std::filesystem::is_symlink(path));
    EXPECT_EQ(ProfileStore(folder.Path() / "elsewhere.yaml", {}).Current().Find("a")->best, 7);
}

TEST_F(Profiles, FormatOneBecomesFormatTwoAtItsNextSaveAndLosesNothing)
{
    std::filesystem::copy(SourceFolder() / "test/samples/profile-1.yaml", path);
    Open().Apply([](Profile& saved) { saved.ProgressFor("invasion").Add({.round = 12}, true); });
    EXPECT_TRUE(ReadFile(path).find("format: 2") != std::string::npos);
    const Profile profile = Open().Current();
    EXPECT_EQ(profile.settings, (Settings{40, true, true, Language::Chinese}));
    EXPECT_EQ(profile.settings.MusicPercent(), 40);
    EXPECT_EQ(profile.Find("preset-1@49e4f684")->best, 41200);
    EXPECT_EQ(profile.Find("preset-1@49e4f684")->recent.at(1).seed, 77);
    EXPECT_EQ(profile.ProgressIn("invasion").openRank, 1);
}

TEST_F(Profiles, TheSampleOfFormatTwoOpensWholeAndSurvivesASave)
{
    std::filesystem::copy(SourceFolder() / "test/samples/profile-2.yaml", path);
    Open().AddRun("other", {});
    const Profile profile = Open().Current();
    EXPECT_EQ(profile.settings, (Settings{40, true, true, Language::Chinese, 20, 70, true, true}));
    const ScoreTable& table = *profile.Find("invasion@1a2b3c4d");
    EXPECT_TRUE(table.isBestAssisted && table.recent.at(0).isAssisted);
    EXPECT_EQ(table.recent.at(0).rank, 1);
    const Progress progress = profile.ProgressIn("invasion");
    EXPECT_EQ((std::array{progress.round, progress.wins, progress.openRank}),
              (std::array{12, 3, 2}));
}

TEST_F(Profiles, AMovedTableJoinsTheOneThatIsThere)
{
    Open().AddRun("old", {9});
    Open().AddRun("new", {5});
    Open().MoveTable("old", "new");
    const Profile profile = Open().Current();
    ASSERT_EQ(profile.scores.size(), 1);
    EXPECT_EQ(profile.Find("new")->best, 9);
    EXPECT_EQ(profile.Find("new")->recent.at(1).score, 5);
}

TEST_F(Profiles, TwoGamesOpenAtOnceKeepEachOthersScores)
{
    const auto play = [this](const std::string& preset) {
        ProfileStore store = Open();
        for (int run = 1; run <= 10; ++run)
            store.AddRun(preset, {run});
    };
    std::thread other(play, "b");
    play("a");
    other.join();
    const Profile profile = Open().Current();
    EXPECT_EQ(profile.Find("a")->recent.size(), 10);
    EXPECT_EQ(profile.Find("b")->recent.size(), 10);
}

TEST_F(Profiles, EachDamagedFileIsKeptAsideAndTheGameStarts)
{
    for (const char* damage : {"format: 1\nscores: [", ""})
    {
        folder.Write("profile.yaml", damage);
        ProfileStore store = Open();
        const ProfileFault fault = store.TakeFault().value();
        EXPECT_EQ(fault.kind, ProfileFault::Kind::Damaged);
        EXPECT_EQ(ReadFile(fault.detail), damage);
        EXPECT_TRUE(store.AddRun("a", {1}));
        EXPECT_FALSE(store.TakeFault());
    }
    EXPECT_EQ(ReadFile(path.string() + ".damaged-1"), "format: 1\nscores: [");
}

TEST_F(Profiles, ANewerFormatIsNeverOverwritten)
{
    ProfileStore openedBefore = Open();
    folder.Write("profile.yaml", "format: 3\nmedals: 3\n");
    ProfileStore store = Open();
    EXPECT_EQ(store.TakeFault().value().kind, ProfileFault::Kind::Newer);
    store.AddRun("a", {1});
    openedBefore.SaveSettings({});
    EXPECT_EQ(ReadFile(path), "format: 3\nmedals: 3\n");
}

TEST_F(Profiles, IfTheWriteFailsTheOldFileStandsAndThePlayerIsTold)
{
    path = folder.Write("profile.yaml", "format: 1\n");
    ProfileStore store = Open();
    // As on a full disk, which stops even root.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{20, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    store.AddRun("a", {1});
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_EQ(store.TakeFault().value().kind, ProfileFault::Kind::Unsaved);
    EXPECT_EQ(ReadFile(path), "format: 1\n");
}

TEST_F(Profiles, ARunThatCouldNotBeSavedGoesOutWithTheNextSave)
{
    path = folder.Path() / "later/profile.yaml";
    ProfileStore store = Open();
    store.AddRun("a", {7});
    EXPECT_TRUE(store.TakeFault());
    std::filesystem::create_directory(path.parent_path());
    store.SaveSettings({});
    EXPECT_EQ(Open().Current().Find("a")->best, 7);
}

TEST_F(Profiles, TwoWindowsKeepEachOthersSettings)
{
    ProfileStore one = Open();
    ProfileStore other = Open();
    one.SaveSettings({.volumePercent = 10});
    other.SaveSettings({.language = Language::Chinese});
    EXPECT_EQ(Open().Current().settings,
              (Settings{.volumePercent = 10, .language = Language::Chinese}));
}

TEST_F(Profiles, TheBestOfRunsBelowZeroIsBelowZero)
{
    Open().AddRun("a", {-93});
    EXPECT_EQ(Open().Current().Find("a")->best, -93);
    folder.Write("profile.yaml", "format: 2\nscores: { a: { best: 0, recent: [{ score: -93 }] } }");
    EXPECT_EQ(Open().Current().Find("a")->best, -93);
}

TEST_F(Profiles, ABackupJoinsWhatIsThereAndTwiceIsAsOnce)
{
    Open().AddRun("a", {5});
    for (int times = 0; times < 2; ++times)
        Open().Import("format: 2\nscores: { a: { best: 9, recent: [{ score: 9 }] } }\nprogress: { "
                      "a: { wins: 2 } }");
    const Profile profile = Open().Current();
    EXPECT_EQ(profile.Find("a")->best, 9);
    EXPECT_EQ(profile.Find("a")->recent.size(), 2);
    EXPECT_EQ(profile.ProgressIn("a").wins, 2);
}

TEST_F(Profiles, TheSampleOfFormatOneOpensWhole)
{
    std::filesystem::copy_file(SourceFolder() / "test/samples/profile-1.yaml", path);
    const Profile profile = Open().Current();
    EXPECT_EQ(profile.settings, (Settings{40, true, true, Language::Chinese}));
    const std::string id = TestReader().Read(SourceFolder() / "test/samples/preset-1.yaml").scoreId;
    ASSERT_NE(profile.Find(id), nullptr) << id << ": a preset must still find its scores";
    EXPECT_EQ(profile.Find(id)->best, 41200);
    EXPECT_EQ(profile.Find(id)->recent.at(1).seed, 77);
}

TEST(FileWatcher, SeesASaveByRenameOnceItHasSettled)
{
    const TempFolder folder;
    const auto file = folder.Write("a.yaml", "1");
    FileWatcher watcher({file});
    EXPECT_FALSE(watcher.HasSettledChange());
    WriteFile(file, "22");
    EXPECT_FALSE(watcher.HasSettledChange());
    EXPECT_TRUE(watcher.HasSettledChange());
    EXPECT_FALSE(watcher.HasSettledChange());
}

} // namespace

} // namespace ufo
