#include "model/extras/ExtrasState.h"
#include "model/game/Outlook.h"
#include "support/Scripted.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

namespace ufo {

using testing::ElementsAre;

namespace {

constexpr const char* kCowField = R"(cow: { color: white, size: 1, resident: true, lifetime: 1 }
  thief:
    color: red
    size: 2
    flight: [{ do: grab, disk: cow, seconds: 0.5, reach: 6 }, { do: move, y: 1.4, speed: 4 }])";

struct Grabbing : testing::TestWithParam<const char*>
{
    TestGame game{Scripted(kCowField, kOpen,
                           fmt::format(R"(world: {{ gravity: 0, motion: {} }}
rules:
  - {{ when: grabbed, steps: [{{ do: count, counter: n, set: 1 }}] }}
  - {{ when: dropped, steps: [{{ do: count, counter: n, set: 2 }}] }}
  - {{ when: escaped, of: cow, steps: [{{ do: count, counter: n, set: 3 }}] }})",
                                       GetParam()))};
};

INSTANTIATE_TEST_SUITE_P(BothMotions, Grabbing, testing::Values("physics", "kinematic"));

TEST(Phases, AreNotSkippedByManyBlowsInOneTick)
{
    TestGame game{Scripted(R"(calm:
    color: red
    armour: 2
    rules: [{ when: dented, nth: 2, steps: [{ do: become, disk: angry }] }]
  angry: { color: red, armour: 3 })",
                           kOpen)};
    game.Place("calm", {10, 9});
    game.Tick(2);
    for (int shot = 0; shot < 4; ++shot)
        game.Scene().GetHit(Aim::At({10, 9}));
    game.Tick(3);
    EXPECT_EQ(game.Letters<DiskChanged>().size(), 1);
    ASSERT_TRUE(game.Letters<DiskHit>().empty());
    EXPECT_EQ(game.Letters<DiskDented>().size(), 4) << "no blow is lost";
}

TEST_P(Grabbing, TheLoadEscapesWithItsCarrier)
{
    game.Place("cow", {10, 3});
    game.Place("thief", {10, 7});
    game.Tick(400);
    EXPECT_THAT(CountsOf(game), ElementsAre(1, 3));
    EXPECT_TRUE(game.Disks().empty());
}

TEST_P(Grabbing, TheLoadIsDroppedWhenItsCarrierIsShot)
{
    const GameObject& cow = game.Place("cow", {10, 3});
    const GameObject& thief = game.Place("thief", {10, 7});
    game.Tick(90);
    EXPECT_GT(cow.Position().y, 8);
    game.Shoot(thief.Position());
    game.Tick(400);
    EXPECT_THAT(CountsOf(game), ElementsAre(1, 2));
    EXPECT_THAT(game.Disks(), ElementsAre(&cow));
}

TEST_P(Grabbing, NothingIsTakenTwiceOrFromOutOfReach)
{
    game.Place("cow", {10, 3});
    game.Place("thief", {25, 7});
    game.Tick(10);
    EXPECT_TRUE(CountsOf(game).empty());
    game.Place("thief", {8, 7});
    game.Place("thief", {12, 7});
    game.Tick(10);
    EXPECT_EQ(game.Letters<DiskGrabbed>().size(), 1);
}

} // namespace

TEST(Residents, CannotBeShotAndOutlastTheirRoundWhichDoesNotWaitForThem)
{
    TestGame game(Scripted(kCowField, "steps: [{ do: wait, seconds: 2 }]", "repeat: { times: 1 }"));
    const GameObject& cow = game.Place("cow", {10, 3});
    game.Shoot(cow.Position());
    game.Tick(180);
    EXPECT_EQ(game.State().round.number, 2);
    EXPECT_THAT(game.Disks(), ElementsAre(&cow));
}

TEST(MoveTo, SeekersSpreadOverTheDisksOfTheKind)
{
    TestGame game(Scripted(R"(cow: { color: white, resident: true }
  seeker: { color: red, size: 1, flight: [{ do: move, to: cow, dy: 4, seconds: 0.5 }] })",
                           kOpen, "world: { gravity: 0, motion: kinematic }"));
    game.Place("cow", {5, 3});
    game.Place("cow", {25, 3});
    const GameObject& first = game.Place("seeker", {14, 14});
    const GameObject& second = game.Place("seeker", {18, 14});
    game.Tick(60);
    EXPECT_NEAR(std::min(first.Position().x, second.Position().x), 5, 0.01);
    EXPECT_NEAR(std::max(first.Position().x, second.Position().x), 25, 0.01);
    EXPECT_NEAR(first.Position().y, 7, 0.01);
}

TEST(Shields, CoverEnemiesInReachUntilTheShieldFalls)
{
    TestGame game(Gallery("warden: { color: blue, shield: 5, lifetime: 99 }"));
    game.Place("warden", {10, 9});
    game.Place("warden", {7, 9});
    game.Place("plain", {13, 9});
    game.Place("plain", {25, 9});
    for (const float x : {13.0F, 25.0F, 10.0F, 13.0F})
    {
        game.Shoot({x, 9});
        game.Tick(2);
    }
    EXPECT_EQ(game.Letters<DiskShielded>().size(), 1);
    EXPECT_EQ(game.Letters<DiskHit>().size(), 3);
}

TEST(Jam, LocksOneCardUntilTheJammerFalls)
{
    TestGame game(Gallery("jammer: { color: red, lifetime: 99, flight: [{ do: jam }] }", "",
                          "cards: { c: { name: C, effects: [{ do: slow }] } }\n"
                          "deck: { start: [c] }"));
    game.Place("jammer", {10, 9});
    game.Tick(2);
    game.Play("c");
    EXPECT_EQ(game.Extras().hand.Cards().size(), 1);
    game.Shoot({10, 9});
    game.Play("c");
    EXPECT_TRUE(game.Extras().hand.Cards().empty());
}

TEST(Warn, ShowsForItsSecondsAndThenTheDiskActs)
{
    TestGame game(Scripted("d: { color: red, flight: [{ do: warn, seconds: 0.5 }, { do: count, "
                           "counter: n, add: 1 }] }",
                           kOpen));
    const GameObject& disk = game.Place("d", {10, 9});
    game.Tick(15);
    EXPECT_NEAR(disk.warning.value().shareLeft, 0.5, 0.1);
    game.Tick(30);
    EXPECT_FALSE(disk.warning);
    EXPECT_NEAR(TicksOf<CounterChanged>(game).at(0) - TicksOf<DiskWarned>(game).at(0), 30, 1);
}

TEST(Launch, PerMultipliesItsCountByACounter)
{
    TestGame game(Scripted("", "steps: [{ do: count, counter: n, set: 3 }, { do: launch, disk: "
                               "plain, count: 2, per: n, speed: 20 }]"));
    game.RunToEnd();
    EXPECT_EQ(game.State().tally.launched, 6);
}

TEST(Hand, ACardKeepsItsKeyAndADrawnCardGetsAFreshOne)
{
    TestGame game(Gallery("", "",
                          "cards: { c: { name: C, cost: 0, effects: [{ do: draw, count: 1 }] } }\n"
                          "deck: { start: [c, c, c, c], hand: 3 }"));
    game.Tick(2);
    game.Scene().PlayCard(1, {});
    std::vector<std::size_t> keys;
    for (const HeldCard& card : game.Extras().hand.Cards())
        keys.push_back(card.key);
    EXPECT_THAT(keys, ElementsAre(0, 2, 3));
}

TEST(Quota, IsOutOfReachOnlyOnceTooManyHaveEscaped)
{
    TestGame game(R"(world: { gravity: 0 }
disks: { a: { color: red, lifetime: 1 } }
launchers: { a: { x: 0.5, y: 0.5, angle: 0 } }
grace: 0
rounds: [{ speed: 0, delay: 0, trials: 4, quota: 3 }])");
    std::set<int> disksLeft;
    while (game.State().phase != GamePhase::Over)
    {
        game.Tick();
        if (IsQuotaOutOfReach(game.Scene().View()))
            disksLeft.insert(4 - game.State().round.trial + static_cast<int>(game.Disks().size()));
    }
    ASSERT_FALSE(disksLeft.empty());
    EXPECT_EQ(*disksLeft.rbegin(), 2) << "disks still to come, for a quota of 3";
}

} // namespace ufo
