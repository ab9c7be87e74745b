#include "engine/config/Key.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "support/TestGame.h"
#include "tools/bot/Bots.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

namespace ufo {
namespace {

std::string StillGame(const std::string& disk, const std::string& launchers,
                      const std::string& round)
{
    return fmt::format("world: {{ gravity: 0 }}\ndisks: {{ a: {{ color: red, {} }} }}\nlaunchers: "
                       "{{ {} }}\nrounds: [{{ speed: 0, {} }}]\n",
                       disk, launchers, round);
}

constexpr const char* kAnywhere = "a: { x: [0, 1], y: [0, 1], angle: 0 }";

TEST(Trials, CountFromOneAfterAnIntroWithNoDelay)
{
    TestGame game(StillGame("lifetime: 1", kAnywhere, "intro: 1, delay: 0, trials: 2"));
    game.RunToEnd();
    EXPECT_EQ(game.Letters<DiskLaunched>().at(0).trial, 1);
    EXPECT_EQ(game.Letters<DiskLaunched>().at(1).trial, 2);
}

TEST(Launches, TakeAnotherLauncherWhenASpotStaysTaken)
{
    const Preset preset = PresetOf(StillGame("lifetime: 100",
                                             "a: &a { x: 0.2, y: 0.5, angle: 0 }, b: { <<: *a, x: "
                                             "0.4 }, c: { <<: *a, x: 0.6 }, d: { <<: *a, x: 0.8 }",
                                             "sustain: 3, seconds: 10"));
    for (Seed seed = 1; seed <= 20; ++seed)
    {
        TestGame game(preset, seed);
        game.Tick(90);
        EXPECT_EQ(game.Disks().size(), 3) << seed;
    }
}

TEST(Splits, ASinglePieceStartsWhereItsParentWas)
{
    TestGame game(Gallery("shell: { color: red, split: { into: plain, count: 1 } }"));
    game.Shoot(game.Place("shell", {10, 9}).Position());
    game.Tick(2);
    EXPECT_EQ(game.Letters<DiskLaunched>().back().launch.pose.position, (Vec2{10, 9}));
}

TEST(Grace, SaysHowManyRoundsForgiveAMissedQuota)
{
    for (const int grace : {0, 1, 2})
    {
        TestGame game(StillGame("lifetime: 1", kAnywhere, "quota: 1") +
                      fmt::format("repeat: {{ times: 5 }}\ngrace: {}", grace));
        game.RunToEnd();
        EXPECT_EQ(game.State().outcome, Outcome::Failed);
        EXPECT_EQ(game.State().round.number, grace + 1);
    }
}

TEST(Bursts, WriteToEachDiskOnlyAsOftenAsItTakesToBreakIt)
{
    for (const int count : {50, 600})
    {
        TestGame game(PresetOf(StillGame("size: 0.2, burst: 100", kAnywhere,
                                         fmt::format("count: {}", count))),
                      1, MakeBot(BotKind::Perfect, 1));
        game.RunToEnd();
        EXPECT_EQ(game.State().tally.hit, count);
        EXPECT_EQ(std::ssize(game.Letters<BlastArrived>()), count - game.State().tally.shots);
    }
}

TEST(Score, StopsAtTheLargestNumberThatAFileHolds)
{
    constexpr auto kMost = static_cast<std::int64_t>(kLargestWhole);
    HeadlessGame game(
        {PresetOf(StillGame("points: 1000", kAnywhere, "count: 3") + "scoring: { perfect: 9 }"),
         1,
         {1, kMost - 1}},
        MakeBot(BotKind::Perfect, 1));
    game.RunTo(600);
    EXPECT_EQ(game.Scene().Result().score, kMost);
}

} // namespace
} // namespace ufo
