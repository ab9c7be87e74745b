#include "engine/math/Vec2.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/ReadOnlyScene.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"
#include "support/Scripted.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"
#include "tools/report/BalanceChart.h"
#include "tools/report/BalanceReport.h"
#include "tools/report/BalanceStats.h"
#include "tools/report/BotLimits.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

namespace {

BalanceStats PlayMany(const Preset& preset, BotKind bot, int games, int rank = 0)
{
    BalanceStats stats(preset);
    for (Seed seed = 1; seed <= games; ++seed)
    {
        HeadlessGame game({preset, seed, {.rank = rank}}, MakeBot(bot, seed));
        game.Runner().SetObservers({&stats});
        game.RunTo(3600 * kTicksPerSecond);
        stats.CloseGame(game.Scene().View().state);
    }
    return stats;
}

/// Two hundred games a bot take minutes without the optimiser, so other builds leave them out.
#ifdef NDEBUG
TEST(ArcadeBalance, SpamNeverPassesRoundTwo)
{
    BalanceStats stats = PlayMany(BuiltIn("arcade"), BotKind::Spam, 200);
    EXPECT_EQ(stats.rounds[2].begun, 200);
    EXPECT_EQ(stats.rounds[2].passed, 0);
}

TEST(ArcadeBalance, ANoviceReachesRoundThreeButRarelyFinishes)
{
    BalanceStats stats = PlayMany(BuiltIn("arcade"), BotKind::Novice, 200);
    EXPECT_GE(stats.rounds[3].begun, 160);
    EXPECT_LT(stats.completed, 20);
}

TEST(ArcadeBalance, TheSkilledBotFinishesAboutHalfItsRunsAndPlaysEveryCard)
{
    const BalanceStats stats = PlayMany(BuiltIn("arcade"), BotKind::Skilled, 200);
    EXPECT_GE(stats.completed, 70);
    EXPECT_LE(stats.completed, 150);
    EXPECT_GE(stats.cards.size(), 12);
    for (const CardStats& card : stats.cards)
        EXPECT_GT(card.played, 0);
}

TEST(ArcadeBalance, ThePerfectBotFinishesInFourToSixMinutes)
{
    const BalanceStats stats = PlayMany(BuiltIn("arcade"), BotKind::Perfect, 200);
    EXPECT_GE(stats.completed, 196);
    EXPECT_NEAR(ShareOf(stats.ticks, 200) / kTicksPerSecond, 300, 60);
}

TEST(InvasionBalance, SpamNeverWinsAndTheCasualBotSometimesDoes)
{
    EXPECT_EQ(PlayMany(BuiltIn("invasion"), BotKind::Spam, 200).completed, 0);
    BalanceStats casual = PlayMany(BuiltIn("invasion"), BotKind::Casual, 200);
    EXPECT_NEAR(casual.completed, 35, 15);
    EXPECT_GE(casual.rounds[4].passed, 100) << "the first boss";
}

TEST(InvasionBalance, TheMedianBotWinsAboutHalfLosesAnywhereAndGainsByItsChoices)
{
    Preset preset = BuiltIn("invasion");
    const BalanceStats stats = PlayMany(preset, BotKind::Median, 200);
    EXPECT_NEAR(stats.completed, 95, 25);
    for (const auto& [number, round] : stats.rounds)
        EXPECT_LE(round.begun - round.passed, (200 - stats.completed) / 3) << number;

    preset.deck.draftSize = 0;
    EXPECT_LE(PlayMany(preset, BotKind::Median, 200).completed, stats.completed - 30);
}

TEST(InvasionBalance, TheExpertWinsInSixToNineMinutesUntilTheTopRank)
{
    const BalanceStats expert = PlayMany(BuiltIn("invasion"), BotKind::Expert, 200);
    EXPECT_GT(expert.completed, 180);
    EXPECT_NEAR(ShareOf(expert.ticks, 200) / kTicksPerSecond, 450, 90);
    EXPECT_LT(PlayMany(BuiltIn("invasion"), BotKind::Expert, 200, 4).completed, 100);
}

TEST(InvasionBalance, ManyFallToCollisionsAndPlanningThemPays)
{
    const auto medianOf = [](std::vector<std::int64_t> scores) {
        std::ranges::sort(scores);
        return static_cast<double>(scores[scores.size() / 2]);
    };
    const BalanceStats good = PlayMany(BuiltIn("invasion"), BotKind::Good, 200);
    EXPECT_NEAR(good.completed, 160, 20);
    EXPECT_NEAR(ShareOf(good.EnemiesOfAllRounds().rammed, good.EnemiesOfAllRounds().hit), 0.35,
                0.15);
    EXPECT_GT(medianOf(PlayMany(BuiltIn("invasion"), BotKind::Planner, 100).scores),
              1.15 * medianOf(good.scores));
}
#endif

TEST(Classic, FollowsTheCourseVersion)
{
    const Preset preset = BuiltIn("classic");
    int gamesWithCollisions = 0;
    std::array<int, 3> counts{};
    for (Seed seed = 1; seed <= 20; ++seed)
    {
        TestGame game(preset, seed);
        game.RunToEnd();
        EXPECT_EQ(game.State().outcome, Outcome::Completed);
        gamesWithCollisions += game.Letters<DisksCollided>().empty() ? 0 : 1;
        for (const DiskLaunched& launched : game.Letters<DiskLaunched>())
        {
            const Launch& launch = launched.launch;
            const Vec2 velocity = launch.Velocity();
            const bool dives = launch.pose.position.y > 18;
            const double speed = launch.speed / std::pow(1.03, launched.round - 1);
            ++counts.at(launch.kind);
            EXPECT_EQ(velocity.y < 0, dives);
            EXPECT_NEAR(speed, dives ? 9.5 : 7, dives ? 0.5 : 2);
            EXPECT_NEAR(DegreesOf({std::abs(velocity.x), std::abs(velocity.y)}), dives ? 56.5 : 36,
                        dives ? 5.51 : 19.01);
            EXPECT_NEAR(launch.pose.degrees, 30, 10);
        }
    }
    EXPECT_GT(gamesWithCollisions, 15);
    for (const int count : counts)
        EXPECT_NEAR(count, 333, 45);
}

TEST(Practice, CannotBeLost)
{
    EXPECT_EQ(PlayMany(BuiltIn("practice"), BotKind::None, 2).completed, 2);
}

TEST(Bots, KeepToTheirRatesOfFire)
{
    for (const auto& [bot, rate] : {std::pair(BotKind::Spam, 8), std::pair(BotKind::Novice, 2),
                                    std::pair(BotKind::Skilled, 3)})
    {
        TestGame game(PresetOf(Gallery("wall: { color: red, armour: 100, size: 6 }", "")), 1,
                      MakeBot(bot, 1));
        game.Place("wall", {16, 9});
        game.Tick(60);
        const int before = game.State().tally.shots;
        game.Tick(600);
        EXPECT_EQ(game.State().tally.shots - before, 10 * rate);
    }
}

TEST(Report, CountsWhatHappenedAndKeepsAUsersTextAsText)
{
    Preset preset = BuiltIn("classic");
    preset.name.english = "<b>&\x01";
    preset.launchers[0].id = "</svg>";
    const BalanceStats stats = PlayMany(preset, BotKind::None, 3);
    EXPECT_THAT(BalanceReport(preset, stats, "none"), testing::ContainsRegex("\n5 +3 +100% +0% "));
    const std::string chart = BalanceChart(preset, stats, "none");
    EXPECT_THAT(chart, testing::HasSubstr("&lt;b&gt;&amp; :"));
    EXPECT_THAT(chart, testing::HasSubstr("&lt;/svg&gt;"));
}

/// To its end, which must come within an hour, with no fault and no disk astray.
void PlayOut(HeadlessGame& game)
{
    const ReadOnlyScene scene = game.Scene().View();
    while (!game.Scene().IsOver())
    {
        game.Runner().Tick();
        ASSERT_TRUE(IsFinite(scene.sky));
        ASSERT_EQ(scene.pools.Pools()[0]->InUseCount(), scene.sky.DiskCount());
        ASSERT_LT(scene.state.tick, 3600 * kTicksPerSecond);
    }
    ASSERT_FALSE(scene.state.fault);
}

TEST(Soak, EveryDiskIsAccountedForAndBackInItsPool)
{
    const std::array presets{BuiltIn("arcade"),  BuiltIn("classic"), BuiltIn("practice"),
                             BuiltIn("endless"), BuiltIn("lesson"),  BuiltIn("swarm")};
    for (int i = 0; i < SoakSize("UFO_SOAK_GAMES", 2) * std::ssize(presets); ++i)
    {
        Preset preset = presets[static_cast<std::size_t>(i) % presets.size()];
        preset.repeat.times = std::min(preset.repeat.times, 5);
        HeadlessGame game({preset, i}, MakeBot(static_cast<BotKind>(i % 5), i));
        ASSERT_NO_FATAL_FAILURE(PlayOut(game)) << i;
        const ReadOnlyScene scene = game.Scene().View();
        EXPECT_GT(scene.state.tally.launched, 0);
        EXPECT_EQ(scene.state.tally.launched, scene.state.tally.hit + scene.state.tally.escaped)
            << i;
        EXPECT_EQ(scene.pools.Pools()[0]->InUseCount(), 0) << i;
    }
}

TEST(Soak, EveryScriptedGameEndsWithNoFaultAndNoDiskAstray)
{
    std::vector presets{BuiltIn("invasion")};
    for (const std::filesystem::path& example : TestReader().Finder().ExampleFiles())
        presets.push_back(BuiltIn(example.stem().string()));
    for (int i = 0; i < SoakSize("UFO_SOAK_GAMES", 2) * std::ssize(presets); ++i)
    {
        const auto turn = static_cast<std::size_t>(i);
        const Preset& preset = presets[turn % presets.size()];
        // A game that the others cannot play may wait for a click.
        const bool isForBots = ExcuseOf(BotKind::Skilled, preset).empty();
        HeadlessGame game(
            {preset, i},
            MakeBot(isForBots ? static_cast<BotKind>(turn % kBotNames.size()) : BotKind::Spam, i));
        ASSERT_NO_FATAL_FAILURE(PlayOut(game)) << i;
    }
}

TEST(BalanceFigures, CountADiskThatVanishesAndEachKindThatOneBecomes)
{
    const Preset preset =
        TestReader()
            .ReadText(
                Scripted(
                    R"(egg: { color: red, flight: [{ do: wait, seconds: 1 }, { do: become, disk: hen }] }
  hen: { color: red, flight: [{ do: wait, seconds: 2 }, { do: vanish }] })",
                    "steps: [{ do: launch, disk: egg }]"),
                "a.yaml")
            .Checked();
    BalanceStats stats = PlayMany(preset, BotKind::None, 3);
    for (const int seconds : {1, 2})
    {
        const DiskStats& kind = stats.kinds.at(static_cast<std::size_t>(seconds));
        EXPECT_EQ(kind.Count(), 3);
        EXPECT_NEAR(ShareOf(kind.ticksInSight, 3), seconds * kTicksPerSecond, 2);
    }
    EXPECT_EQ(stats.rounds[1].enemies.Count(), 3);
    EXPECT_NEAR(ShareOf(stats.rounds[1].enemies.ticksInSight, 3), 3 * kTicksPerSecond, 2);
}

} // namespace

} // namespace ufo
