#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "model/game/Events.h"
#include "model/object/DiskFactory.h"
#include "model/object/GameObject.h"
#include "model/preset/Preset.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace ufo {

namespace {

TEST(Flight, DisksKnockEachOtherOffCourseButKinematicOnesPassThrough)
{
    for (const MotionMode mode : {MotionMode::Physics, MotionMode::Kinematic})
    {
        Preset preset = PresetOf(Gallery());
        preset.world.motion = mode;
        TestGame game(preset);
        const GameObject& disk = game.Place("plain", {12, 9}, {4, 0});
        game.Place("plain", {20, 9}, {-4, 0});
        game.Tick(90);
        EXPECT_EQ(game.Letters<DisksCollided>().empty(), mode == MotionMode::Kinematic);
        EXPECT_EQ(disk.motion->velocity == (Vec2{4, 0}), mode == MotionMode::Kinematic);
    }
}

TEST(Flight, BothModesFlyTheSameArcInGravityAndWind)
{
    for (const MotionMode mode : {MotionMode::Physics, MotionMode::Kinematic})
    {
        Preset preset = PresetOf(Gallery("", "wind: 2"));
        preset.world = {18, 8, mode};
        preset.disks[0].gravityFactor = 0;
        preset.disks[1].gravityFactor = 0.5F;
        TestGame game(preset);
        const GameObject& disk = game.Place("plain", {5, 5}, {6, 6});
        game.Tick(119);
        EXPECT_NEAR(disk.Position().x, 5 + 12 + 4.033, 0.002);
        EXPECT_NEAR(disk.Position().y, 5 + 12 - 8.067, 0.002);
    }
}

TEST(Flight, DisksBounceOffObstaclesWhichCannotBeShot)
{
    TestGame game(Gallery("", "", "obstacles: { rock: { x: 0.5, y: 0.5 } }"));
    const GameObject& disk = game.Place("plain", {10, 9}, {6, 0});
    game.Shoot({16, 9});
    game.Tick(60);
    EXPECT_EQ(game.Letters<ShotMissed>().size(), 1);
    EXPECT_FALSE(game.Letters<ObstacleStruck>().empty());
    EXPECT_LT(disk.motion->velocity.x, 0);
}

TEST(Flight, ADiskEscapesOnceItsCentreIsItsSizeOutsideOnAnySide)
{
    for (const Vec2 velocity : {Vec2{6, 0}, Vec2{-6, 0}, Vec2{0, 6}, Vec2{0, -6}})
    {
        TestGame game(Gallery());
        const GameObject& disk = game.Place("plain", {16, 9}, velocity);
        Vec2 last;
        while (game.State().tally.escaped == 0)
        {
            last = disk.Position();
            game.Tick();
        }
        EXPECT_NEAR(Length(last - Box::At(0, 0, 32, 18).Nearest(last)), 1.95, 0.06);
    }
}

TEST(Flight, ADiskIsNotCulledBeforeItIsSeenAndAStalledOneEndsWithItsLifetime)
{
    TestGame game(Gallery("brief: { color: red, lifetime: 4 }"));
    game.Place("brief", {-10, 9}, {6, 0});
    game.Place("brief", {25, 4});
    game.Tick(235);
    EXPECT_EQ(game.State().tally.escaped, 0);
    game.Tick(10);
    EXPECT_EQ(game.State().tally.escaped, 2);
}

TEST(Flight, ASceneCanBeTornDownInMidFlight)
{
    {
        TestGame game(BuiltIn("practice"));
        game.Tick(300);
        game.Scene().PlayCard(0, {});
        ASSERT_FALSE(game.Disks().empty());
        game.Shoot(game.Disks()[0]->Position());
    }
    EXPECT_THROW(DiskFactory::Instance(), std::logic_error);
}

} // namespace

} // namespace ufo
