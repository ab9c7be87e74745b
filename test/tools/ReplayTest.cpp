#include "model/replay/Replay.h"

#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/yaml/YamlLoader.h"
#include "storage/ReplayFile.h"
#include "storage/preset/PresetReader.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

namespace {

Replay ShortGame()
{
    TestGame game(BuiltIn("arcade"), 4, MakeBot(BotKind::Skilled, 4));
    game.Tick(2400);
    game.Shoot({1, 1});
    return game.Runner().Recording();
}

TEST(Replays, AGameLeftHalfWayReadsBackAndVerifies)
{
    const TempFolder folder;
    const Replay recorded = ShortGame();
    const Replay read =
        ReadReplay(folder.Write("game.yaml", PrintReplay(recorded, AllSteps())), AllSteps());
    EXPECT_EQ(read.result, recorded.result);
    EXPECT_EQ(read.gameVersion, GameVersion());
    EXPECT_EQ(CheckReplay(read).divergedAtTick, std::nullopt);
}

TEST(Replays, AChangedCommandShowsAtTheNextChecksum)
{
    Replay replay = ShortGame();
    Command& shot = *std::ranges::find(replay.commands, CommandKind::Shoot, &Command::kind);
    shot.kind = CommandKind::Skip;
    EXPECT_EQ(CheckReplay(replay).divergedAtTick, (shot.tick / 60 + 1) * 60);
}

TEST(Replays, AFileCutShortAnywhereGetsALocatedErrorThatSaysSo)
{
    const TempFolder folder;
    const std::string whole = ReadFile(SourceFolder() / "data/replays/lesson.yaml");
    for (std::size_t length = whole.size() - 2; length > 90;
         length -= length + 120 > whole.size() ? 3 : 83)
    {
        try
        {
            ReadReplay(folder.Write("cut.yaml", whole.substr(0, length)), AllSteps());
            ADD_FAILURE() << "accepted at " << length;
        }
        catch (const InputError& error)
        {
            EXPECT_GT(error.All().front().location.line, 0);
            EXPECT_THAT(error.what(), testing::HasSubstr("cut short"));
        }
    }
}

TEST(Replays, AnOldOneKeepsItsSimulationWhenWrittenAgainAndANewerSimulationIsNamed)
{
    const TempFolder folder;
    std::string text = PrintReplay(
        ReadReplay(SourceFolder() / "test/samples/replay-1.yaml", AllSteps()), AllSteps());
    EXPECT_EQ(ReadReplay(folder.Write("again.yaml", text), AllSteps()).setup.simulation,
              kFirstSimulation);
    text.replace(text.find("simulation: 1"), 13, "simulation: 99");
    EXPECT_THROW(ReadReplay(folder.Write("newer.yaml", text), AllSteps()), NewerFormatError);
}

TEST(Replays, EveryCommittedOneVerifies)
{
    std::vector<std::filesystem::path> files = YamlFilesIn(SourceFolder() / "data/replays");
    files.push_back(SourceFolder() / "test/samples/replay-1.yaml");
    files.push_back(SourceFolder() / "test/samples/replay-2.yaml");
    EXPECT_GE(files.size(), 4);
    for (const auto& file : files)
        EXPECT_EQ(CheckReplay(ReadReplay(file, AllSteps())).divergedAtTick, std::nullopt) << file;
}

/// No bot plays these again, so they hold steps and rules still however the bots change.
TEST(Replays, ThoseOfInvasionAndOfEachExampleVerifyInTheirOwnSimulation)
{
    auto files = YamlFilesIn(SourceFolder() / "test/samples/replays-2.0");
    EXPECT_EQ(files.size(), 7);
    std::ranges::copy(YamlFilesIn(SourceFolder() / "test/samples/replays-simulation-3"),
                      std::back_inserter(files));
    EXPECT_EQ(files.size(), 10);
    for (const auto& file : files)
        EXPECT_EQ(CheckReplay(ReadReplay(file, AllSteps())).divergedAtTick, std::nullopt) << file;
}

} // namespace

} // namespace ufo
