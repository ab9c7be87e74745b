#include "engine/ObjectId.h"
#include "engine/math/Circle.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/preset/Preset.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/bot/Bots.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace ufo {

namespace {

/// Still targets in the middle of the field, which are gone after a second.
std::string RoundsOf(const std::string& rounds, const std::string& rest = {})
{
    return fmt::format("world: {{ gravity: 0 }}\ndisks: {{ a: {{ color: red, lifetime: 1 }}, b: {{ "
                       "color: blue, lifetime: 1 }} }}\nlaunchers: {{ mid: {{ x: [0.1, 0.9], y: "
                       "[0.1, 0.9], angle: 0 }} }}\nrounds: {}\n{}",
                       rounds, rest);
}

std::vector<int> LaunchTicks(const TestGame& game)
{
    std::vector<int> ticks;
    for (const Mail::Letter& letter : game.letters)
    {
        if (std::holds_alternative<DiskLaunched>(letter.event))
            ticks.push_back(letter.deliveryTick);
    }
    return ticks;
}

TEST(Rounds, ATrialWaitsForTheDelayAfterAClearSkyAndForTheInterval)
{
    TestGame game(RoundsOf("[{ speed: 0, trials: 2, delay: 0.5 }, { speed: 0, interval: 4 }]"));
    game.RunToEnd();
    const std::vector<int> ticks = LaunchTicks(game);
    ASSERT_EQ(ticks.size(), 3);
    EXPECT_EQ(ticks[0], 30);
    EXPECT_NEAR(ticks[1] - ticks[0], 60 + 30, 1);
    EXPECT_EQ(ticks[2] - ticks[1], 240);
}

TEST(Rounds, AVolleyIsStaggeredAfterTheIntroWithItsLeadFirst)
{
    TestGame game(RoundsOf(
        "[{ speed: 0, count: 2, intro: 1, delay: 0.5, stagger: 2, lead: [b], disks: [a] }]"));
    game.Shoot({1, 1});
    game.RunToEnd();
    EXPECT_EQ(game.State().tally.shots, 0) << "the gun is cold during the intro";
    EXPECT_THAT(LaunchTicks(game), testing::ElementsAre(90, 210));
    EXPECT_EQ(game.Letters<DiskLaunched>()[0].launch.kind, 1);
    EXPECT_EQ(game.Letters<DiskLaunched>()[1].launch.kind, 0);
}

TEST(Rounds, ASustainedRoundKeepsItsCountUpAndThenStops)
{
    TestGame game(RoundsOf("[{ speed: 0, sustain: 3, seconds: 5, delay: 0 }]"));
    game.Tick(150);
    EXPECT_EQ(game.Disks().size(), 3);
    game.RunToEnd();
    EXPECT_LE(LaunchTicks(game).back(), 301);
    EXPECT_GE(game.State().tally.launched, 14);
    EXPECT_EQ(game.State().outcome, Outcome::Completed);
}

TEST(Rounds, FallingShortOfTheQuotaEndsTheRunButNeverInRoundOne)
{
    TestGame game(RoundsOf("[{ speed: 0, quota: 1 }, { speed: 0, quota: 1 }, { speed: 0 }]"));
    game.RunToEnd();
    EXPECT_EQ(game.State().outcome, Outcome::Failed);
    EXPECT_EQ(game.State().round.number, 2);
    EXPECT_THAT(game.State().marks, testing::ElementsAre(Mark::Escaped));
    const int ticks = game.State().tick;
    game.Scene().Tick();
    EXPECT_EQ(game.State().tick, ticks) << "ticks stop once the game is over";
}

TEST(Rounds, OnlyAPerfectRoundEarnsTheBonus)
{
    for (const int count : {1, 2})
    {
        TestGame game(RoundsOf(fmt::format("[{{ speed: 0, count: {} }}]", count),
                               "scoring: { perfect: 500 }"));
        game.Tick(40);
        game.Shoot(game.Disks()[0]->Position());
        game.RunToEnd();
        EXPECT_EQ(game.Letters<GameOver>().at(0).score, count == 1 ? 501 : 1);
    }
}

TEST(Rounds, NoDiskStartsInsideAnotherAndRoundsNeverMix)
{
    for (const MotionMode mode : {MotionMode::Physics, MotionMode::Kinematic})
    {
        Preset preset = BuiltIn("classic");
        preset.world.motion = mode;
        TestGame game(preset);
        game.RunToEnd();
        std::vector<Circle> thisTick;
        int tick = 0;
        int inFlight = 0;
        for (const Mail::Letter& letter : game.letters)
        {
            if (std::exchange(tick, letter.deliveryTick) != letter.deliveryTick)
                thisTick.clear();
            if (const auto* launched = std::get_if<DiskLaunched>(&letter.event))
            {
                const Circle spot{launched->launch.pose.position, launched->launch.sizeMetres / 2};
                EXPECT_TRUE(std::ranges::none_of(
                    thisTick, [&](const Circle& other) { return other.Overlaps(spot); }));
                EXPECT_FALSE(preset.world.Bounds().Overlaps(spot.Bounds()))
                    << "it starts out of sight";
                thisTick.push_back(spot);
                ++inFlight;
            }
            inFlight -= std::holds_alternative<DiskEscaped>(letter.event) ? 1 : 0;
            EXPECT_TRUE(inFlight == 0 || !std::holds_alternative<RoundStarted>(letter.event));
        }
        EXPECT_EQ(game.State().tally.launched, 50);
    }
}

TEST(Rounds, HowOnePlaysNeverShiftsALaterRoundsLaunches)
{
    std::array<std::multiset<float>, 2> speeds;
    for (const BotKind bot : {BotKind::None, BotKind::Perfect})
    {
        TestGame game(BuiltIn("practice"), 5, MakeBot(bot, 5));
        game.RunToEnd();
        for (const DiskLaunched& launched : game.Letters<DiskLaunched>())
        {
            if (launched.launch.parent == ObjectId::None)
                speeds[bot == BotKind::None ? 0 : 1].insert(launched.launch.speed);
        }
    }
    EXPECT_GT(speeds[0].size(), 40);
    EXPECT_EQ(speeds[0], speeds[1]);
}

} // namespace

} // namespace ufo
