#include "controller/flight/CCActionManager.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/DamageController.h"
#include "controller/rules/ScoreController.h"
#include "support/LooseModel.h"

#include <gtest/gtest.h>

namespace ufo {

namespace {

struct CountingFlight final : IFlight
{
    void Enter(GameObject& /*object*/) override { ++entered; }
    void Leave(GameObject& /*object*/) override { ++left; }
    void SetVelocity(GameObject& /*object*/, Vec2 /*velocity*/) override {}
    void Step(float /*seconds*/) override {}
    bool IsClear(const Circle& /*spot*/) const override { return true; }

    int entered = 0;
    int left = 0;
};

/// One disk in the air, with no more of the core than that takes.
struct FlightEnding : testing::Test, LooseModel
{
    FlightEnding()
    {
        state.round.plan = PlanOf(setup.preset, 1);
        actions.MoveDisk(disk);
        actions.Update(kTickSeconds);
    }

    void ExpectOneEnding(int hit, int escaped)
    {
        actions.Update(kTickSeconds);
        actions.Update(kTickSeconds);
        EXPECT_EQ(flight.entered, 1);
        EXPECT_EQ(flight.left, 1);
        EXPECT_EQ(state.tally.hit, hit);
        EXPECT_EQ(state.tally.escaped, escaped);
        EXPECT_EQ(sky.DiskCount(), 0);
    }

    CountingFlight flight;
    ScoreController score{game};
    DamageController damage{game, flight, score};
    CCActionManager actions{game, flight, score};
    GameObject& disk = factory.GetDisk({.kind = 1, .sizeMetres = 1, .pose = {{16, 9}}});
};

TEST_F(FlightEnding, AHitDiskLeavesOnceAndHasNotEscaped)
{
    damage.Strike(disk, {});
    ExpectOneEnding(1, 0);
}

TEST_F(FlightEnding, AnEscapedDiskLeavesOnce)
{
    disk.transform.current.position = {100, 9};
    ExpectOneEnding(0, 1);
}

TEST_F(FlightEnding, AVanishedDiskIsNeitherHitNorEscaped)
{
    damage.Vanish(disk);
    ExpectOneEnding(0, 0);
}

} // namespace

} // namespace ufo
