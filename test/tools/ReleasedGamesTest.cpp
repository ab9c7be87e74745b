#include "controller/step/StepTable.h"
#include "engine/config/Files.h"
#include "model/game/GameSetup.h"
#include "model/replay/Replay.h"
#include "storage/ReplayFile.h"
#include "support/TestFiles.h"
#include "tools/HeadlessGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>

#ifdef __GLIBC__
#include <gnu/libc-version.h>
#endif

namespace ufo {

namespace {

void ExpectGamesOf(const std::string& sample, int simulation)
{
    std::istringstream lines(ReadFile(SourceFolder() / "test/samples" / sample));
    int played = 0;
    for (std::string line; std::getline(lines, line);)
    {
        if (line.starts_with('#'))
            continue;
        std::string preset;
        std::string botName;
        Seed seed = 0;
        int limit = 0;
        GameResult expected;
        std::istringstream(line) >> preset >> botName >> seed >> limit >> expected.ticks >>
            expected.score >> std::hex >> expected.hash;
        const auto bot = BotKind(std::ranges::find(kBotNames, botName) - kBotNames.begin());

        HeadlessGame game({BuiltIn(preset), seed, {}, simulation}, MakeBot(bot, seed));
        game.RunTo(limit);
        const GameResult result = game.Scene().Result();
        EXPECT_EQ(result.ticks, expected.ticks) << line;
        EXPECT_EQ(result.score, expected.score) << line;
        EXPECT_EQ(result.hash, expected.hash) << line;
        ++played;
    }
    EXPECT_EQ(played, 90);
}

/// Simulation 1 rounds as the C library does, and its samples were made with Debian 12's.
bool HasTheFirstReleasesLibrary()
{
#ifdef __GLIBC__
    return std::string(gnu_get_libc_version()) == "2.36";
#else
    return false;
#endif
}

TEST(ReleasedGames, SimulationTwoPlaysTheSameGamesOnEverySystem)
{
    ExpectGamesOf("games-simulation-2.txt", 2);
}

TEST(ReleasedGames, SimulationOnePlaysTheGamesAndTheLongReplayOfTheFirstRelease)
{
    if (!HasTheFirstReleasesLibrary())
        GTEST_SKIP() << "it needs glibc 2.36";
    ExpectGamesOf("games-1.0.txt", kFirstSimulation);

    Replay replay = ReadReplay(SourceFolder() / "test/samples/replay-1-long.yaml", AllSteps());
    EXPECT_EQ(CheckReplay(replay).divergedAtTick, std::nullopt);
    replay.setup.simulation = kSimulation;
    EXPECT_NE(CheckReplay(replay).divergedAtTick, std::nullopt) << "so the version matters";
}

} // namespace

} // namespace ufo
