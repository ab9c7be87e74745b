#include "controller/step/StepTable.h"
#include "storage/ReplayFile.h"
#include "support/Scripted.h"
#include "support/TestGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"
#include "tools/bot/detail/Tracker.h"
#include "tools/report/BalanceChart.h"
#include "tools/report/BotLimits.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace ufo {

namespace {

struct BotGame
{
    BotGame(const Preset& preset, BotKind bot) : game(preset, 1, MakeBot(bot, 1))
    {
        game.RunToEnd();
    }
    BotGame(const std::string& name, BotKind bot) : BotGame(BuiltIn(name), bot) {}

    TestGame game;
};

} // namespace

TEST(Examples, EachForBotsIsCleanHasPicturesCanBeWonAndReplaysFromItsFile)
{
    const TempFolder folder;
    for (const char* name : {"formation", "grid", "homework", "marsh", "orchard", "skeet"})
    {
        SCOPED_TRACE(name);
        const PresetFile file = TestReader().Read(name);
        EXPECT_EQ(ExcuseOf(BotKind::Skilled, file.Checked()), "");
        EXPECT_TRUE(file.diagnostics.empty());
        for (const DiskKind& disk : file.Checked().disks)
            EXPECT_NE(PictureOf(*file.preset, disk), nullptr);

        for (const MotionMode motion : {MotionMode::Physics, MotionMode::Kinematic})
        {
            Preset preset = *file.preset;
            preset.world.motion = motion;
            const Replay recorded = BotGame(preset, BotKind::Skilled).game.Runner().Recording();
            EXPECT_EQ(recorded.result.outcome, Outcome::Completed);
            EXPECT_GE(recorded.result.ticks, 60 * kTicksPerSecond);
            const auto replay = folder.Write("game.yaml", PrintReplay(recorded, AllSteps()));
            EXPECT_EQ(CheckReplay(ReadReplay(replay, AllSteps())).divergedAtTick, std::nullopt);
        }
    }
}

TEST(Examples, SkeetIsScoredOutOfTwentyFiveWithOneShellForEach)
{
    EXPECT_EQ(BotGame("skeet", BotKind::Perfect).game.State().score, 25);
    EXPECT_EQ(BotGame("skeet", BotKind::Spam).game.State().tally.launched, 25);
}

TEST(Examples, GridKeepsThreeTargetsForExactlySixtySeconds)
{
    BotGame played("grid", BotKind::Skilled);
    EXPECT_EQ(TicksOf<GameOver>(played.game).at(0) - TicksOf<DiskLaunched>(played.game).at(0),
              3600);
    EXPECT_EQ(played.game.State().tally.launched, played.game.State().tally.hit + 3);
}

TEST(Examples, AnIdlePlayerLosesEachAsItsDescriptionSays)
{
    EXPECT_EQ(BotGame("homework", BotKind::None).game.State().tally.escaped, 5);
    EXPECT_EQ(CountsOf(BotGame("orchard", BotKind::None).game), (std::vector{2, 1, 0}));
    EXPECT_EQ(BotGame("marsh", BotKind::None).game.State().round.number, 1);
    EXPECT_EQ(BotGame("formation", BotKind::None).game.State().outcome, Outcome::Failed);
}

TEST(Bots, LeadASteadyTurnAndAreFooledByDarts)
{
    const auto worstAim = [](const std::string& steps) {
        TestGame game(Scripted(
            fmt::format("bird: {{ color: red, flight: [{{ do: repeat, steps: [{}] }}] }}", steps),
            "steps: [{ do: launch, disk: bird, speed: 10 }]"));
        Tracker tracker;
        float worst = 0;
        for (int tick = 0; tick < 120; ++tick)
        {
            game.Tick();
            tracker.Watch(game.Scene().View().sky, kTickSeconds);
            const GameObject& bird = *game.Disks().at(0);
            worst = std::max(worst, Length(tracker.Expected(bird, 9) - bird.Position()));
        }
        return worst;
    };
    EXPECT_LT(worstAim("{ do: steer, turn: 360, seconds: 1 }"), 0.01);
    EXPECT_GT(worstAim("{ do: wait, seconds: 0.5 }, { do: steer, turn: 180 }"), 2);
}

TEST(BalanceChart, ShowsTheFlightsOfAScriptedPreset)
{
    const Preset preset = BuiltIn("formation");
    const std::string chart = BalanceChart(preset, BalanceStats(preset), "no");
    EXPECT_THAT(chart, testing::HasSubstr(">drone<"));
    EXPECT_THAT(chart, testing::ContainsRegex("([0-9.]+,[0-9.]+ ){50}"));
}

} // namespace ufo
