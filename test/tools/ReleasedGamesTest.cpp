#include "engine/config/Files.h"
#include "model/game/GameSetup.h"
#include "model/replay/Replay.h"
#include "support/TestFiles.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

namespace ufo {

namespace {

TEST(ReleasedGames, EveryBuiltInPresetPlaysAsItDidInTheFirstRelease)
{
    std::istringstream lines(ReadFile(SourceFolder() / "test/samples/games-1.0.txt"));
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

        HeadlessGame game({BuiltIn(preset), seed}, MakeBot(bot, seed));
        game.RunTo(limit);
        const GameResult result = game.Scene().Result();
        EXPECT_EQ(result.ticks, expected.ticks) << line;
        EXPECT_EQ(result.score, expected.score) << line;
        EXPECT_EQ(result.hash, expected.hash) << line;
        ++played;
    }
    EXPECT_EQ(played, 90);
}

} // namespace

} // namespace ufo
