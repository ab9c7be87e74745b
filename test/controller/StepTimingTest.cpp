#include "support/Scripted.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

namespace ufo {

namespace {

/// One disk with that flight and those further keys, at rest in the middle from tick 0.
std::string OneFlying(const std::string& steps, const std::string& rest = {})
{
    return Scripted("hen: { color: red, size: 1, lifetime: 60, flight: [" + steps + "] }",
                    "steps: [{ do: launch, disk: hen, speed: 0 }]", rest);
}

TEST(StepTiming, ALaunchStartsWhereItsStepStood)
{
    TestGame game(OneFlying("{ do: repeat, times: 3, steps: [{ do: move, dx: 3, seconds: 0 }, "
                            "{ do: launch, disk: plain, speed: 0 }] }"));
    game.Tick(5);
    std::vector<float> places;
    for (const DiskLaunched& launched : game.Letters<DiskLaunched>())
        places.push_back(launched.launch.pose.position.x);
    EXPECT_EQ(places, (std::vector<float>{16, 19, 22, 25}));
}

TEST(StepTiming, AStaggeredLaunchStillFollowsItsParent)
{
    TestGame game(OneFlying("{ do: launch, disk: plain, speed: 0, count: 2, stagger: 2 }, "
                            "{ do: move, dx: 5, seconds: 1 }"));
    game.Tick(130);
    EXPECT_NEAR(game.Letters<DiskLaunched>().at(2).launch.pose.position.x, 21, 0.01);
}

TEST(StepTiming, MovesAddUpInTimeAsWaitsDoAndStillArrive)
{
    for (const std::string seconds : {"0.004", "0.01", "0.04", "0.11"})
    {
        const auto hundred = [&seconds](const std::string& step) {
            return OneFlying(
                fmt::format("{{ do: wait, seconds: 0.005 }}, {{ do: repeat, times: 100, steps: "
                            "[{{ {}, seconds: {} }}] }}, {{ do: score, points: 1 }}",
                            step, seconds));
        };
        const auto endOf = [](const std::string& yaml, float x) {
            TestGame game(yaml);
            game.Tick(700);
            EXPECT_NEAR(game.Disks().at(0)->Position().x, x, 0.01);
            return TicksOf<PointsAwarded>(game).at(0);
        };
        EXPECT_EQ(endOf(hundred("do: move, dx: 0.1"), 26), endOf(hundred("do: wait"), 16))
            << seconds;
    }
}

TEST(StepTiming, WarningsAddUpInTime)
{
    TestGame game(OneFlying("{ do: repeat, times: 20, steps: [{ do: warn, seconds: 0.11 }] }, { "
                            "do: score, points: 1 }"));
    game.Tick(200);
    EXPECT_EQ(TicksOf<PointsAwarded>(game), std::vector{132});
}

TEST(StepTiming, AnEndlessRepeatOfMovesThatGoNowhereTakesTime)
{
    TestGame game(OneFlying(
        "{ do: wait, seconds: 0.01 }, { do: repeat, steps: [{ do: move, x: 0.5, speed: 5 }] }"));
    game.Tick(60);
    EXPECT_EQ(game.State().fault, nullptr);
}

TEST(StepTiming, TheLongerOfTwoMovesOnOneAxisArrives)
{
    TestGame game(OneFlying("{ do: together, steps: [{ do: move, x: 0.75, seconds: 3 }, "
                            "{ do: move, x: 0.25, seconds: 1 }] }"));
    game.Tick(60);
    EXPECT_NEAR(game.Disks().at(0)->Position().x, 8, 0.01);
    game.Tick(125);
    EXPECT_NEAR(game.Disks().at(0)->Position().x, 24, 0.01);
}

TEST(StepTiming, AHoverOutlastsTheMoveBesideIt)
{
    TestGame game(OneFlying("{ do: together, steps: [{ do: move, dx: 1, dy: 1, seconds: 0.5 }, { "
                            "do: move, seconds: 3 }] }",
                            "world: { gravity: 9 }"));
    game.Tick(150);
    EXPECT_NEAR(game.Disks().at(0)->Position().y, 10, 0.01);
}

TEST(StepTiming, ALaunchFliesWhenItIsToldToThoughItsSpotIsTaken)
{
    for (const std::string motion : {"physics", "kinematic"})
    {
        TestGame game(Scripted("",
                               "steps: [{ do: launch, speed: 0 }, { do: wait, seconds: 1 }, { do: "
                               "launch, speed: 8, count: 2 }, { do: launch, speed: 0 }]",
                               "world: { gravity: 0, motion: " + motion + " }"));
        game.Tick(120);
        EXPECT_EQ(TicksOf<DiskLaunched>(game), (std::vector{1, 60, 60, 60}));
        EXPECT_EQ(game.Disks().at(0)->Position(), (Vec2{16, 9}));
    }
}

TEST(StepTiming, ATrialDoesNotWaitForAResident)
{
    TestGame game(Scripted("base: { color: grey, size: 3, resident: true, lifetime: 3600 }",
                           "steps: [{ do: launch, disk: base, speed: 0 }] }\n  - { delay: 0, "
                           "disks: [plain], speed: 8"));
    game.Tick(30);
    EXPECT_EQ(game.Letters<DiskLaunched>().size(), 2);
}

TEST(Solids, HoldADiskThatGrowsInAPileAndOneThatIsNotYetClearOfItsParent)
{
    for (const std::string step :
         {"{ do: become, disk: big }", "{ do: launch, disk: big, speed: 0 }"})
    {
        TestGame game(Scripted(
            "big: { color: red, shape: ball, size: 4, bounce: 0, lifetime: 60 }\n"
            "  seed: { color: red, shape: ball, size: 1, bounce: 0, lifetime: 60, flight: "
            "[{ do: wait, seconds: 0.1 }, " +
                step + "] }",
            kOpen, "world: { gravity: 9 }\nobstacles: { rock: { x: 0.5, y: 0.1, size: 8 } }"));
        game.Place("seed", {16, 9});
        game.Place("seed", {16, 10.1F});
        for (int tick = 0; tick < 90; ++tick)
        {
            game.Tick();
            for (const GameObject* disk : game.Disks())
                ASSERT_GT(Length(disk->Position() - Vec2{16, 1.8F}), 4) << step;
        }
    }
}

TEST(Solids, ADiskThatIsLeftBehindOrBouncesInsideItsParentNeverCollidesWithIt)
{
    for (const std::string speed : {"0", "6"})
    {
        TestGame game(
            Scripted("egg: { color: red, shape: ball, size: 1, bounce: 1 }\n"
                     "  hen: { color: red, shape: ball, size: 5, flight: [{ do: launch, disk: egg, "
                     "angle: 0, speed: " +
                         speed + " }, { do: wait, seconds: 1 }, { do: move, dy: 6, seconds: 1 }] }",
                     "steps: [{ do: launch, disk: hen, speed: 0 }]",
                     "obstacles: { rock: { x: 0.61, y: 0.5, size: 2 } }"));
        game.Tick(150);
        EXPECT_TRUE(game.Letters<DisksCollided>().empty()) << speed;
        EXPECT_EQ(game.Disks().at(1)->motion->velocity.x < 0, speed == "6");
    }
}

TEST(Solids, StopAFastDiskInACrowd)
{
    // Disks that grow into one heap make thousands of contacts.
    TestGame game(Scripted("mote: { color: red, shape: ball, size: 0.2, lifetime: 60 }\n"
                           "  grown: { color: red, shape: ball, size: 5, lifetime: 60 }\n"
                           "  seed: { color: red, size: 0.2, rules: [{ when: fired, steps: [{ do: "
                           "become, disk: grown }] }] }",
                           kOpen,
                           "world: { gravity: 0, height: 90 }\n"
                           "obstacles: { pin: { x: 0.5, y: 0.9, size: 0.3 } }"));
    for (int row = 0; row < 12; ++row)
    {
        for (int column = 0; column < 12; ++column)
            game.Place("seed",
                       Vec2{20, 20} +
                           Vec2{static_cast<float>(column), static_cast<float>(row)} * 0.25F);
    }
    game.Shoot({1, 1});
    const GameObject& fast = game.Place("mote", {77.5F, 81}, {100, 0});
    game.Tick();
    ASSERT_FALSE(game.Scene().View().physics.WasContinuous());
    game.Tick(3);
    EXPECT_LT(fast.motion.value().velocity.x, 0);
}

TEST(Endings, AreHeadedByWhatTheOneThatCountedSaid)
{
    TestGame game(Scripted("", "speed: 0", R"(rules:
  - { when: launched, steps: [{ do: win }, { do: say, text: Won }] }
  - { when: launched, steps: [{ do: say, text: Lost }, { do: lose }] })"));
    game.Tick(10);
    EXPECT_EQ(game.State().outcome, Outcome::Completed);
    EXPECT_EQ(game.Extras().banner.text->english, "Won");
}

} // namespace

} // namespace ufo
