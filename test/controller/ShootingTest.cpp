#include "engine/ObjectId.h"
#include "engine/math/Vec2.h"
#include "model/game/Events.h"
#include "model/game/IUserAction.h"
#include "model/preset/Preset.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

namespace ufo {

namespace {

constexpr Vec2 kMiddle{16, 9};
constexpr Vec2 kEmptySky{28, 2};

TEST(Shooting, WithCoreKeysAHitIsWorthExactlyItsPointsAndTwoClicksScoreOnce)
{
    TestGame game(Gallery());
    game.Place("plain", kMiddle, {3, 0});
    game.Shoot(kMiddle);
    EXPECT_EQ(game.State().score, 10) << "at once, before any tick";
    game.Shoot(kMiddle);
    game.Tick(2);
    EXPECT_EQ(game.State().score, 10);
    EXPECT_EQ(game.Letters<DiskHit>().size(), 1);
    EXPECT_EQ(game.Letters<ShotMissed>().size(), 1);
    EXPECT_EQ(game.Letters<DiskFreed>().size(), 1);
    EXPECT_TRUE(game.Letters<DiskEscaped>().empty());
}

TEST(Shooting, WhereDisksOverlapTheOneOnTopIsHit)
{
    Preset preset = PresetOf(Gallery());
    preset.world.motion = MotionMode::Kinematic;
    TestGame game(preset);
    const ObjectId under = game.Place("plain", kMiddle).id;
    game.Place("plain", {10, 9}, {6, 0});
    game.Tick(59);
    game.Shoot(kMiddle);
    ASSERT_EQ(game.Disks().size(), 2);
    EXPECT_EQ(game.Disks().back()->id, under);
}

TEST(Shooting, AShotIsJudgedAgainstThePictureBetweenTwoTicks)
{
    TestGame game(Gallery("tiny: { color: red, size: 0.2 }"));
    const Vec2 drawn = game.Place("tiny", kMiddle, {60, 0}).transform.At(0.25F).position;
    game.Shoot(drawn);
    EXPECT_EQ(game.State().tally.hit, 0);
    game.Scene().GetHit(Aim::At(drawn, Aim::kFullBlend / 4));
    EXPECT_EQ(game.State().tally.hit, 1);
}

TEST(Scoring, PointsComeFromColourSizeAndSpeed)
{
    TestGame game(Gallery(
        "", "", "scoring: { size: { under: 3, points: 7 }, speed: { over: 2, points: 5 } }"));
    game.Shoot(game.Place("plain", kMiddle, {6, 0}).Position());
    EXPECT_EQ(game.State().score, 10 + 7 + 20);
}

TEST(Scoring, AStreakRaisesTheMultiplierToItsTopAndAMissResetsIt)
{
    TestGame game(Gallery("", "", "scoring: { streak: { every: 2, max: 3 } }"));
    for (int shot = 0; shot < 8; ++shot)
    {
        if (shot == 7)
            game.Shoot(kEmptySky);
        game.Shoot(game.Place("plain", kMiddle).Position());
    }
    game.Tick();
    std::vector<std::int64_t> points;
    for (const DiskHit& hit : game.Letters<DiskHit>())
        points.push_back(hit.points.Total());
    EXPECT_THAT(points, testing::ElementsAre(10, 10, 20, 20, 30, 30, 30, 10));
    EXPECT_EQ(game.State().tally.bestStreak, 7);
}

TEST(Shells, RunOutAndComeBackWithTheNextTrial)
{
    TestGame game(Gallery("", "shells: 2, trials: 2"));
    game.Place("plain", kMiddle);
    game.Shoot(kMiddle);
    game.Shoot(game.Disks()[0]->Position());
    game.Shoot(kEmptySky);
    EXPECT_EQ(game.State().tally.shots, 2);
    game.Tick(3);
    EXPECT_EQ(game.Letters<OutOfShells>().size(), 1);
    EXPECT_EQ(game.State().round.trial, 2);
    EXPECT_EQ(game.State().round.shells, 2);
}

TEST(Shells, ReloadOneByOne)
{
    TestGame game(Gallery("", "shells: 2, reload: 0.5"));
    game.Tick();
    game.Shoot(kEmptySky);
    game.Shoot(kEmptySky);
    game.Tick(35);
    EXPECT_EQ(game.State().round.shells, 1);
    game.Tick(300);
    EXPECT_EQ(game.State().round.shells, 2);
}

TEST(Traits, AFriendCostsPointsAndTheStreakAndIsSparedByBursts)
{
    TestGame game(Gallery(
        "pal: { color: white, points: 50, friendly: true }\n  bomb: { color: red, burst: 5 }"));
    game.Place("pal", {13, 9});
    game.Shoot(game.Place("bomb", kMiddle).Position());
    game.Tick(3);
    EXPECT_EQ(game.State().streak, 1);
    game.Shoot({13, 9});
    EXPECT_EQ(game.State().score, 1 - 50);
    EXPECT_EQ(game.State().streak, 0);
    EXPECT_EQ(game.State().round.hits, 1);
}

TEST(Traits, BurstsChainOneLinkATickAndPayExtra)
{
    TestGame game(
        Gallery("bomb: { color: red, burst: 2.5 }", "", "scoring: { double: 100, chain: 1000 }"));
    for (const float x : {10.0F, 13.0F, 16.0F, 25.0F})
        game.Place("bomb", {x, 9});
    game.Shoot({10, 9});
    game.Tick();
    EXPECT_EQ(game.State().score, 1 + 101);
    game.Tick(5);
    EXPECT_EQ(game.State().score, 1 + 101 + 1101);
}

TEST(Traits, ArmourAndSplittingCombine)
{
    TestGame game(
        Gallery("boss: { color: red, armour: 2, split: { into: plain, count: 3, speed: 2 } }"));
    const ObjectId boss = game.Place("boss", kMiddle).id;
    game.Shoot(kMiddle);
    game.Shoot(kMiddle);
    EXPECT_EQ(game.State().score, 0);
    EXPECT_EQ(game.State().streak, 2);
    game.Shoot(kMiddle);
    game.Tick(2);
    EXPECT_EQ(game.Disks().size(), 1 + 3);
    EXPECT_EQ(game.Letters<DiskLaunched>().back().launch.parent, boss);
    EXPECT_NEAR(Length(game.Disks().back()->motion->velocity), 2, 0.001);
}

} // namespace

} // namespace ufo
