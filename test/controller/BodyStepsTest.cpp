#include "engine/config/Diagnostic.h"
#include "support/Scripted.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace ufo {

using testing::ElementsAre;
using testing::HasSubstr;

namespace {

std::string OnFire(const std::string& steps, const std::string& disks = {})
{
    return Scripted(disks, kOpen, fmt::format("rules: [{{ when: fired, steps: [{}] }}]", steps));
}

void Fire(TestGame& game, Vec2 point, int ticks = 3)
{
    game.Tick(2);
    game.Shoot(point);
    game.Tick(ticks);
}

void ExpectNear(Vec2 seen, Vec2 wanted)
{
    EXPECT_LT(Length(seen - wanted), 0.1) << seen.x << ", " << seen.y;
}

} // namespace

TEST(Places, AGridIsCentredOnItsPlace)
{
    TestGame game(OnFire("{ do: launch, at: shot, grid: { columns: 3, rows: 2, gap: 2 } }"));
    Fire(game, {10, 9});
    ASSERT_EQ(game.Disks().size(), 6);
    ExpectNear(game.Disks().front()->Position(), {8, 10});
    ExpectNear(game.Disks().back()->Position(), {12, 8});
}

TEST(Places, ALaunchFliesTowardTheShotAtASpeedFromACounter)
{
    TestGame game(OnFire("{ do: count, counter: n, set: 2 }, { do: launch, at: { x: 0.5, y: 0.5 }, "
                         "toward: shot, speed: { counter: n, times: 2, plus: 1 } }"));
    Fire(game, {19, 13});
    ExpectNear(game.Disks().at(0)->motion->velocity, {3, 4});
}

TEST(Places, AShuffledGridHasEachKindAsOftenAsItsWeight)
{
    std::set<std::string> orders;
    for (Seed seed = 1; seed <= 8; ++seed)
    {
        TestGame game(PresetOf(OnFire("{ do: launch, disk: { plain: 2, x: 4 }, pick: shuffled, at: "
                                      "shot, grid: { columns: 6, gap: 3 } }",
                                      "x: { color: blue }")),
                      seed);
        Fire(game, {16, 9});
        std::string order;
        for (const GameObject* disk : game.Disks())
            order += disk->attributes->kind->id.front();
        EXPECT_EQ(std::ranges::count(order, 'x'), 4);
        orders.insert(order);
    }
    EXPECT_GT(orders.size(), 3);
}

TEST(Conditions, CompareOneCounterWithAnother)
{
    TestGame game(OnFire("{ do: count, counter: m, set: 2 }, { do: count, counter: n, add: 1 }, "
                         "{ do: score, points: 5, if: { counter: n, min: { counter: m } } }"));
    Fire(game, {1, 1});
    EXPECT_EQ(game.State().score, 0);
    Fire(game, {1, 1});
    EXPECT_EQ(game.State().score, 5);
}

TEST(Places, AKindIsTheNearestOfIt)
{
    TestGame game(Scripted(
        "seeker: { color: blue, flight: [{ do: steer, toward: plain, speed: 2 }] }", kOpen));
    game.Place("plain", {4, 9});
    game.Place("plain", {16, 14});
    const GameObject& seeker = game.Place("seeker", {16, 9});
    game.Tick(3);
    ExpectNear(seeker.motion->velocity, {0, 2});
}

TEST(Bodies, AFixedOneStandsASensorOnlyTellsAndNoneMeetsNothing)
{
    for (const std::string body : {"fixed", "sensor", "none"})
    {
        TestGame game(Scripted(
            fmt::format(
                "wall: {{ color: grey, shape: box, size: 1, height: 8, bounce: 1, body: {} }}",
                body),
            kOpen));
        const GameObject& wall = game.Place("wall", {16, 9});
        const GameObject& ball = game.Place("plain", {10, 12}, {8, 0});
        game.Tick(90);
        EXPECT_EQ(wall.Position(), (Vec2{16, 9})) << body;
        EXPECT_EQ(ball.Position().x < 16, body == "fixed") << body;
        EXPECT_EQ(game.Letters<DisksCollided>().size(), body == "none" ? 0 : 1) << body;
    }
}

TEST(Bodies, AHeavyOneIsHardlyMovedAndDragSlows)
{
    TestGame game(Scripted(
        "heavy: { color: grey, size: 1, mass: 1000 }\n  slow: { color: grey, drag: 1 }", kOpen));
    const GameObject& heavy = game.Place("heavy", {16, 9});
    game.Place("plain", {13, 9}, {8, 0});
    const GameObject& slow = game.Place("slow", {4, 3}, {10, 0});
    game.Tick(60);
    EXPECT_THAT(heavy.motion->velocity.x, testing::AllOf(testing::Gt(0), testing::Lt(0.1)));
    EXPECT_NEAR(slow.motion->velocity.x, 3.7, 0.2);
}

TEST(Shots, PassThroughOrTouchAndFindTheHigherLayerFirst)
{
    TestGame game(
        Scripted(R"(ghost: { color: grey, shot: pass, layer: 9 }
  button:
    color: grey
    size: 4
    shape: ball
    shot: touch
    layer: 1
    rules:
      - { when: touched, steps: [{ do: count, counter: n, add: 1 }] }
      - { when: touched, within: 0.5, steps: [{ do: count, counter: m, add: 1 }] })",
                 "steps: [{ do: launch, disk: ghost, at: &middle { x: 0.5, y: 0.5 } }, { do: "
                 "launch, disk: button, at: *middle }, { do: launch, disk: plain, at: *middle }]",
                 "world: { gravity: 0, motion: kinematic }"));
    Fire(game, {16, 9});
    Fire(game, {17.5F, 9});
    EXPECT_THAT(game.Extras().counters, ElementsAre(2, 1));
    EXPECT_EQ(game.Disks().size(), 3);
}

TEST(ActingOnOthers, HurtScoresThoseWithinReachAndPushAddsToAVelocity)
{
    TestGame game(
        OnFire("{ do: hurt, on: { within: 3 } }, { do: push, on: plain, away: shot, speed: 2 }"));
    game.Place("plain", {12, 9});
    const GameObject& far = game.Place("plain", {20, 9});
    Fire(game, {10, 9});
    EXPECT_EQ(game.State().score, 10);
    ExpectNear(far.motion->velocity, {2, 0});
}

TEST(ActingOnOthers, OfThreeThatMeetOnlyOnePairMerges)
{
    TestGame game(Scripted("big: { color: blue }", kOpen, R"(rules:
  - when: collided
    of: plain
    with: plain
    steps: [{ do: vanish, on: other }, { do: become, disk: big }, { do: count, counter: n, add: 1 }])"));
    game.Place("plain", {16, 9});
    game.Place("plain", {13, 9}, {5, 0});
    game.Place("plain", {19, 9}, {-5, 0});
    game.Tick(60);
    EXPECT_EQ(game.Extras().counters[0], 1);
    EXPECT_EQ(game.Disks().size(), 2);
}

TEST(ActingOnOthers, LeftFiresOnceAtItsShareOfAnyArmour)
{
    for (const int armour : {4, 10})
    {
        TestGame game(Scripted(
            fmt::format("boss: {{ color: red, armour: {}, rules: [{{ when: dented, left: 0.5, "
                        "steps: [{{ do: count, counter: n, add: 1 }}] }}] }}",
                        armour),
            kOpen));
        game.Place("boss", {16, 9});
        for (int dent = 1; dent <= armour; ++dent)
        {
            Fire(game, {16, 9});
            EXPECT_EQ(game.Extras().counters[0], dent >= armour / 2 ? 1 : 0);
        }
    }
}

TEST(SetStep, TheBodyGrowsWithTheDisk)
{
    TestGame game(
        Scripted("cloud: { color: red, shape: ball, size: 1, body: sensor, "
                 "flight: [{ do: wait, until: fired }, { do: set, size: 9, seconds: 1 }] }",
                 kOpen));
    game.Place("cloud", {16, 9});
    game.Place("plain", {20, 9});
    game.Tick(120);
    Fire(game, {1, 1}, 30);
    EXPECT_TRUE(game.Letters<DisksCollided>().empty());
    game.Tick(40);
    EXPECT_EQ(game.Letters<DisksCollided>().size(), 1);
}

TEST(SayStep, ShowsCounters)
{
    TestGame game(
        OnFire("{ do: count, counter: n, set: 7 }, { do: say, text: '{n} and {score}' }"));
    Fire(game, {1, 1});
    EXPECT_EQ(game.Extras().banner.text.value_or(LocalText()).english, "7 and 0");
}

TEST(StepLimits, APileThatIsPlacedOnOneSpotStopsTheGameAndNamesTheLine)
{
    TestGame game(OnFire("{ do: launch, at: shot, grid: { columns: 90, rows: 90, gap: 0 } }"));
    Fire(game, {16, 9}, 10);
    ASSERT_TRUE(game.State().fault);
    EXPECT_THAT(game.State().fault->cause, HasSubstr("125000 pairs"));
    EXPECT_EQ(game.State().fault->location.line, 9);
}

} // namespace ufo
