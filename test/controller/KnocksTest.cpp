#include "support/TestFiles.h"
#include "support/TestGame.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

namespace ufo {

namespace {

using testing::ElementsAre;

std::string Billiards(const std::string& rules = "[]")
{
    return R"(world: { gravity: 0, motion: physics }
disks:
  ball: { color: red, shape: ball, size: 2, points: 1, lifetime: 600, knock: 12, wreck: wreck }
  tank: { like: ball, armour: 2, ram: 1 }
  pal: { color: white, shape: ball, size: 2, friendly: true }
  wreck: { color: grey, shape: ball, resident: true, ram: 3 }
launchers: { corner: { x: 0.05, y: 0.9, angle: 0 } }
rounds: [{ disks: [ball], speed: 0, delay: 0, shells: 50 }]
scoring: { double: 10, chain: 100 }
rules: )" + rules;
}

std::vector<Cause> CausesIn(const TestGame& game)
{
    std::vector<Cause> causes;
    for (const DiskHit& hit : game.Letters<DiskHit>())
        causes.push_back(hit.blow.cause);
    return causes;
}

TEST(Knocks, AWreckFliesAwayFromTheSideThatWasShotAndAShotAtTheCentreLeavesItThere)
{
    for (const Vec2 side : {Vec2{-0.6F, 0}, Vec2{0, 0.6F}, Vec2{}})
    {
        TestGame game(Billiards());
        game.Place("ball", {16, 9});
        game.Shoot(Vec2{16, 9} + side);
        game.Tick(5);
        const GameObject& wreck = *game.Disks().back();
        ASSERT_EQ(wreck.attributes->kind->id, "wreck");
        EXPECT_LT(Length(wreck.motion->velocity + side * 20), 0.3F);
        EXPECT_FLOAT_EQ(wreck.collider.WidthMetres(), 2);
    }
}

TEST(Knocks, OneShotBowlsOverARowAndEachLinkPaysMore)
{
    TestGame game(Billiards());
    for (const float x : {10.0F, 13.0F, 16.0F})
        game.Place("ball", {x, 9});
    game.Shoot({9.4F, 9});
    game.Tick(120);
    EXPECT_THAT(CausesIn(game), ElementsAre(Cause::Shot, Cause::Collision, Cause::Collision));
    EXPECT_EQ(game.State().score, 1 + 11 + 111);
}

TEST(Knocks, AWreckBeatsArmourAndSparesAFriend)
{
    for (const std::string victim : {"tank", "pal"})
    {
        TestGame game(Billiards());
        game.Place("ball", {10, 9});
        game.Place(victim, {14, 9});
        game.Shoot({9.4F, 9});
        game.Tick(60);
        EXPECT_EQ(game.Letters<DiskHit>().size(), victim == "tank" ? 2 : 1);
    }
}

TEST(Knocks, AnEnemyRamsOnlyJustAfterAKnock)
{
    for (const bool isKnocked : {false, true})
    {
        TestGame game(Billiards());
        game.Place("ball", {14, 9});
        game.Place("tank", {10, 9}, {isKnocked ? 0.0F : 12.0F, 0});
        if (isKnocked)
            game.Shoot({9.4F, 9});
        game.Tick(20);
        EXPECT_FALSE(game.Letters<DisksCollided>().empty());
        EXPECT_EQ(CausesIn(game).empty(), !isKnocked);
    }
}

TEST(Knocks, ARuleHearsOnlyOfTheCauseThatItNames)
{
    TestGame game(
        Billiards("[{ when: hit, by: collision, steps: [{ do: score, points: 1000 }] }]"));
    game.Place("ball", {10, 9});
    game.Place("ball", {14, 9});
    game.Shoot({9.4F, 9});
    game.Tick(60);
    EXPECT_EQ(game.State().score, 1 + 11 + 1000);
}

TEST(Invasion, TheHerdStandsApartOnTheGroundAndADroppedCowFallsBackToIt)
{
    TestGame game(BuiltIn("invasion"));
    const auto placesOf = [&game](const std::string& id) {
        std::vector<Vec2> places;
        for (const GameObject* disk : game.Disks())
        {
            if (disk->attributes->kind->id == id)
                places.push_back(disk->Position());
        }
        std::ranges::sort(places, {}, &Vec2::x);
        return places;
    };
    const auto expectHerd = [&] {
        const std::vector<Vec2> cows = placesOf("cow");
        ASSERT_EQ(cows.size(), 5);
        for (std::size_t i = 0; i < cows.size(); ++i)
        {
            EXPECT_NEAR(cows[i].y, 0.255 * 18, 0.05);
            EXPECT_TRUE(i == 0 || cows[i].x - cows[i - 1].x > 4);
        }
    };
    game.Tick(60);
    expectHerd();
    while (game.State().tick < 2000 &&
           (placesOf("cow-aloft").empty() || placesOf("cow-aloft")[0].y < 11))
        game.Tick();
    game.Shoot(placesOf("learner").at(0));
    game.Tick(20);
    const float height = placesOf("cow-falling").at(0).y;
    game.Tick(20);
    EXPECT_LT(placesOf("cow-falling").at(0).y, height - 1.5F);
    while (game.State().tick < 3000 && !placesOf("cow-falling").empty())
        game.Tick();
    EXPECT_TRUE(game.Extras().losses.empty());
    EXPECT_EQ(placesOf("cow").size() + placesOf("cow-aloft").size(), 5);
}

TEST(Invasion, ASaucerCatchesACowThatFallsOnIt)
{
    TestGame game(BuiltIn("invasion"));
    game.Tick(60);
    const GameObject& thief = game.Place("skittle", {16, 11.2F});
    game.Tick(30);
    game.Place("cow-falling", thief.Position() + Vec2{0, 3.5F});
    game.Tick(60);
    EXPECT_TRUE(thief.carrying);
}

TEST(Invasion, ALossIsNotedForEachCowThatIsCarriedOffAndNoneForAHandicap)
{
    HeadlessGame game({BuiltIn("invasion"), 1, {.rank = 4}}, nullptr);
    game.RunTo(300 * kTicksPerSecond);
    EXPECT_EQ(game.Scene().View().extras.losses.size(), 4);
}

TEST(Invasion, EachCardRelicAndRouteHasAnIconOfItsOwn)
{
    const Preset preset = BuiltIn("invasion");
    for (const CardKind& card : preset.cards)
        EXPECT_EQ(std::ranges::count(preset.cards, card.icon, &CardKind::icon), 1) << card.id;
}

} // namespace

} // namespace ufo
