#include "engine/physics/RigidBody.h"

#include "engine/ObjectId.h"
#include "engine/math/Vec2.h"
#include "engine/physics/PhysicsWorld.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <vector>

namespace ufo {

namespace {

TEST(RigidBody, ASecondLifeKeepsNothingOfTheFirst)
{
    PhysicsWorld world({0, -10});
    RigidBody body(world, BodyType::Moving);
    body.Enable(ObjectId{1}, {{}, 3}, {{{5, 5}, 40}, {7, 7}, 90});
    world.Step(0.1F);
    body.Disable();
    EXPECT_TRUE(world.IsClear({{5, 5}, 1}));

    body.Enable(ObjectId{2}, {{}, 0.5F}, {});
    world.Step(0.1F);
    EXPECT_EQ(body.State().velocity, (Vec2{0, -1}));
    EXPECT_EQ(body.State().pose.degrees, 0);
    EXPECT_FALSE(world.IsClear({{0.9F, 0}, 0.5F}));
    EXPECT_TRUE(world.IsClear({{1.1F, 0}, 0.5F}));
}

TEST(RigidBody, ASpotIsClearAgainOnceWhatWasInItsWayHasLeft)
{
    PhysicsWorld world({});
    const Circle spot{{5, 5}, 1};
    std::optional<RigidBody> body(std::in_place, world, BodyType::Moving);
    const std::function<void()> waysToLeave[] = {
        [&] { world.Step(0.1F); },
        [&] {
            body->SetPose({{9, 5}});
        },
        [&] {
            body->Resize({{}, 0.25F});
        },
        [&] { body->Disable(); },
        [&] { body.reset(); },
    };
    for (const auto& leave : waysToLeave)
    {
        body->Disable();
        body->Enable(ObjectId{1}, {{}, 1}, {{{6.5F, 5}}, {10, 0}});
        EXPECT_FALSE(world.IsClear(spot));
        EXPECT_FALSE(world.IsClear(spot));
        leave();
        EXPECT_TRUE(world.IsClear(spot));
    }
}

TEST(RigidBody, AKinematicRectangleHoldsItsCourseAndTurnsBackWhatMeetsItsLongSide)
{
    PhysicsWorld world({});
    RigidBody paddle(world, BodyType::Kinematic);
    RigidBody hits(world, BodyType::Moving);
    RigidBody passes(world, BodyType::Moving);
    paddle.Enable(ObjectId{1}, {.bounce = 1, .rectangleMetres = Vec2{0.5F, 8}}, {});
    hits.Enable(ObjectId{2}, {.radiusMetres = 0.5F}, {{{3, 3.5F}}, {-6, 0}});
    passes.Enable(ObjectId{3}, {.radiusMetres = 0.5F}, {{{3, -4.8F}}, {-6, 0}});
    for (int i = 0; i < 60; ++i)
        world.Step(1.0F / 60);
    EXPECT_NEAR(hits.State().velocity.x, 6, 0.01);
    EXPECT_EQ(passes.State().velocity.x, -6);
    EXPECT_EQ(paddle.State().pose, Pose{});
}

TEST(PhysicsWorld, ReportsAContactAfterTheStepWithTheFixedBodySecond)
{
    PhysicsWorld world({});
    RigidBody rock(world, BodyType::Fixed);
    RigidBody ball(world, BodyType::Moving);
    rock.Enable(ObjectId{1}, {{}, 1, 1}, {});
    ball.Enable(ObjectId{2}, {{}, 1, 1}, {{{3, 0}}, {-5, 0}});
    std::vector<Contact> contacts;
    for (int i = 0; i < 60; ++i)
        std::ranges::copy(world.Step(1.0F / 60), std::back_inserter(contacts));
    ASSERT_EQ(contacts.size(), 1);
    EXPECT_TRUE(contacts[0].isWithFixedBody);
    EXPECT_EQ(contacts[0].a, ObjectId{2});
    EXPECT_NEAR(ball.State().velocity.x, 5, 0.01);
}

} // namespace

} // namespace ufo
