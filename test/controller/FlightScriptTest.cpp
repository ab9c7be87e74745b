#include "support/Scripted.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>

namespace ufo {

MATCHER_P2(IsAt, x, y, "")
{
    return Length(arg - Vec2{static_cast<float>(x), static_cast<float>(y)}) < 0.01F;
}

/// Each test runs in both modes of motion, with gravity and wind.
class ScriptedFlight : public testing::TestWithParam<const char*>
{
protected:
    static std::string Flying(const std::string& flight, const std::string& launch = "",
                              const std::string& more = "", const std::string& weather = "wind: 3",
                              int gravity = 4)
    {
        return Scripted(
            fmt::format("bird: {{ color: blue, size: 1, lifetime: 99, flight: [{}] }}\n  {}",
                        flight, more),
            fmt::format("{}, steps: [{{ do: launch, disk: bird, {} }}]", weather, launch),
            fmt::format("world: {{ gravity: {}, motion: {} }}", gravity, GetParam()));
    }

    static std::string InCalm(const std::string& flight, const std::string& launch = "",
                              const std::string& more = "")
    {
        return Flying(flight, launch, more, "wind: 0", 0);
    }
};

INSTANTIATE_TEST_SUITE_P(Modes, ScriptedFlight, testing::Values("physics", "kinematic"));

TEST_P(ScriptedFlight, AMoveGoesStraightThereInItsTimeAndThenTheDiskFallsFromRest)
{
    TestGame game(Flying("{ do: move, x: 0.25, y: 0.75, seconds: 2 }", "speed: 30"));
    game.Tick(60);
    const GameObject& bird = *game.Disks().at(0);
    EXPECT_THAT(bird.Position(), IsAt(12, 11.25));
    game.Tick(60);
    EXPECT_THAT(bird.Position(), IsAt(8, 13.5));
    EXPECT_THAT(bird.motion->velocity, IsAt(0, 0));
    game.Tick(60);
    EXPECT_THAT(bird.motion->velocity, IsAt(3, -4));
}

TEST_P(ScriptedFlight, MovesFollowEachOtherByMetresBySpeedAndByAJump)
{
    TestGame game(Flying("{ do: move, dx: -6, speed: 6 }, { do: move, seconds: 1 }, { do: move, y: "
                         "0.25, seconds: 0 }, { do: move, dy: 4, seconds: 1, ease: in }"));
    game.Tick(119);
    const GameObject& bird = *game.Disks().at(0);
    EXPECT_THAT(bird.Position(), IsAt(10, 9));
    game.Tick(31);
    EXPECT_THAT(bird.Position(), IsAt(10, 5.5));
}

TEST_P(ScriptedFlight, AViaCurvePassesThroughItsPointsAtAnEvenPace)
{
    TestGame game(
        Flying("{ do: move, via: [[0.6, 0.8], { x: 0.75, y: 0.7 }], x: 0.9, y: 0.3, speed: 6 }"));
    game.Tick();
    const GameObject& bird = *game.Disks().at(0);
    float nearest = 99;
    for (int tick = 0; tick < 180; ++tick, game.Tick())
    {
        nearest = std::min(nearest, Length(bird.Position() - Vec2{19.2F, 14.4F}));
        ASSERT_NEAR(Length(bird.motion->velocity), 6, 0.5) << tick;
    }
    EXPECT_LT(nearest, 0.06);
}

TEST_P(ScriptedFlight, AGapLinesUpOneLaunchEvenAboutARandomPlace)
{
    TestGame game(Flying(
        "{ do: move, x: [0.3, 0.7], y: [0.7, 0.9], gap: 3, seconds: 1 }, { do: move, seconds: 9 }",
        "count: 3, stagger: 0.5"));
    game.Tick(180);
    const auto birds = game.Disks();
    EXPECT_THAT(birds.at(1)->Position() - birds.at(0)->Position(), IsAt(3, 0));
    EXPECT_THAT(birds.at(2)->Position() - birds.at(1)->Position(), IsAt(3, 0));
}

TEST_P(ScriptedFlight, TwoMovesSideBySideEachHaveAnAxis)
{
    TestGame game(
        Flying("{ do: together, steps: [{ do: move, dx: 8, seconds: 2 }, { do: sequence, steps: [{ "
               "do: move, dy: 3, seconds: 1 }, { do: move, dy: -1, seconds: 1 }] }] }"));
    game.Tick(120);
    EXPECT_THAT(game.Disks().at(0)->Position(), IsAt(24, 11));
}

TEST_P(ScriptedFlight, SteeringIsAtOnceOrSpreadOverItsSeconds)
{
    TestGame game(InCalm("{ do: steer, angle: 90, speed: 2 }, { do: steer, turn: 180, speed: 4, "
                         "seconds: 2 }, { do: steer, angle: 0, seconds: 1 }"));
    game.Tick(60);
    const Motion& motion = *game.Disks().at(0)->motion;
    EXPECT_THAT(motion.velocity, IsAt(-3, 0));
    game.Tick(90);
    EXPECT_THAT(motion.velocity, IsAt(2.828, -2.828)) << "the shorter way";
    game.Tick(60);
    EXPECT_THAT(motion.velocity, IsAt(4, 0));
}

TEST_P(ScriptedFlight, BecomingTakesTheNewKindAndKeepsPlaceAndVelocity)
{
    TestGame game(InCalm(
        "{ do: wait, seconds: 1 }, { do: become, disk: ox }, { do: steer, speed: 50 }", "speed: 2",
        "ox: { color: red, size: 4, shape: ball, armour: 2, lifetime: 2, flight: [{ do: count, "
        "counter: n, add: 1 }], rules: [{ when: start, steps: [{ do: count, counter: n, add: 10 }] "
        "}] }"));
    game.Tick(120);
    const GameObject& ox = *game.Disks().at(0);
    EXPECT_THAT(ox.Position(), IsAt(20, 9));
    EXPECT_EQ(ox.collider.radiusMetres, 2);
    EXPECT_EQ(ox.armour->layers, 2);
    EXPECT_THAT(CountsOf(game), testing::ElementsAre(10, 11));
    game.RunToEnd();
    EXPECT_NEAR(TicksOf<DiskEscaped>(game).at(0), 181, 1);
    EXPECT_EQ(game.State().tally.launched, 1);
}

TEST_P(ScriptedFlight, AVanishedDiskIsNeitherHitNorEscaped)
{
    TestGame game(InCalm("{ do: repeat, steps: [{ do: vanish }, { do: count, counter: n, add: 1 }, "
                         "{ do: move, seconds: 1 }] }"));
    game.RunToEnd();
    EXPECT_EQ(game.Letters<DiskVanished>().size(), 1);
    EXPECT_EQ(game.State().tally.hit + game.State().tally.escaped, 0);
    EXPECT_EQ(game.Extras().counters[0], 1);
    EXPECT_EQ(game.State().outcome, Outcome::Completed);
}

TEST_P(ScriptedFlight, ABroodFansOutOfItsParentAtOnceAndDisturbsNobody)
{
    TestGame game(
        InCalm("{ do: launch, disk: plain, count: 3, angle: 270, spread: 60, speed: 5 }"));
    game.Tick(61);
    const auto launches = game.Letters<DiskLaunched>();
    ASSERT_EQ(launches.size(), 4);
    for (std::size_t i = 1; i < 4; ++i)
    {
        EXPECT_EQ(launches[i].launch.parent, launches[0].id);
        EXPECT_THAT(game.Disks().at(i)->Position() - Heading(210 + 30 * static_cast<float>(i)) * 5,
                    IsAt(16, 9));
        EXPECT_EQ(game.Disks()[i]->body->IsEnabled(), GetParam() == std::string("physics"));
    }
    EXPECT_THAT(game.Disks()[0]->Position(), IsAt(16, 9));
}

TEST_P(ScriptedFlight, ADrivenDiskFeelsCardsAndStillArrives)
{
    const std::string cards =
        "\ncards: { s: { name: S, cost: 0, effects: [{ do: slow, seconds: 1 }] }, w: { name: W, "
        "cost: 0, effects: [{ do: well, seconds: 1 }] } }\ndeck: { start: [s, w] }";
    TestGame game(Flying("{ do: move, dx: 8, seconds: 4 }, { do: move, seconds: 9 }") + cards);
    game.Tick(60);
    game.Play("s");
    game.Tick(60);
    const GameObject& bird = *game.Disks().at(0);
    EXPECT_NEAR(bird.Position().x, 19, 0.05);
    game.Play("w", {19, 3});
    game.Tick(50);
    EXPECT_LT(bird.Position().y, 8);
    game.Tick(120);
    EXPECT_THAT(bird.Position(), IsAt(24, 9));
}

TEST(ScriptedFlights, CollideAndEndUpright)
{
    TestGame game(Scripted("bird: { color: blue, size: 1, flight: [{ do: move, dx: 10, seconds: 2 "
                           "}, { do: move, seconds: 9 }] }",
                           "steps: [{ do: launch, disk: bird }]"));
    const GameObject& plain = game.Place("plain", {20, 9.2F});
    game.Tick(240);
    EXPECT_FALSE(game.Letters<DisksCollided>().empty());
    EXPECT_GT(Length(plain.motion->velocity), 1);
    EXPECT_THAT(game.Disks().at(0)->Position(), IsAt(26, 9));
    EXPECT_NEAR(game.Disks().at(0)->transform.current.degrees, 0, 1);
}

} // namespace ufo
