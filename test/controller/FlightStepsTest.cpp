#include "controller/IExtras.h"
#include "controller/flight/CCActionManager.h"
#include "controller/flight/CCFlyAction.h"
#include "controller/flight/KinematicFlight.h"
#include "controller/flight/PhysicsFlight.h"
#include "controller/rules/LaunchController.h"
#include "controller/rules/RoundController.h"
#include "engine/action/CCDelay.h"
#include "engine/action/CCMoveTo.h"
#include "engine/action/CCSequence.h"
#include "engine/action/CCValueTo.h"
#include "model/object/DiskFactory.h"
#include "support/LooseModel.h"
#include "support/TestGame.h"

#include <gtest/gtest.h>

#include <memory>
#include <utility>
#include <variant>

namespace ufo {

namespace {

/// The parts of a scene that fly disks, in either mode.
struct FlightSteps : testing::TestWithParam<MotionMode>, LooseModel, IDiskSender
{
    GameObject& SendDisk(const Launch& launch) override
    {
        GameObject& disk = factory.GetDisk(launch);
        actions.MoveDisk(disk);
        return disk;
    }

    GameObject& NewDisk() { return factory.GetDisk({1, 2, {{5, 5}}}); }

    void Tick(int count)
    {
        for (int i = 0; i < count; ++i)
        {
            flight.Step(kTickSeconds);
            actions.Update(kTickSeconds);
        }
    }

    PhysicsFlight byBox2d{game, physics};
    KinematicFlight byFormula{game};
    IFlight& flight =
        GetParam() == MotionMode::Physics ? static_cast<IFlight&>(byBox2d) : byFormula;
    ScoreController score{game};
    DamageController damage{game, flight, score};
    CCActionManager actions{game, flight, score};
    LaunchController launches{game, flight, *this};
};

struct GiveUp final : SSAction
{
    void Update(float /*seconds*/) override { Finish(SSActionEventType::Expired); }
};

TEST_P(FlightSteps, TheEnginesOwnActionsMoveAndSteerADiskWhichThenFliesOn)
{
    GameObject& disk = NewDisk();
    actions.MoveDisk(
        disk,
        std::make_unique<CCSequence>(
            std::make_unique<CCMoveTo>(disk.transform.current, Pose{{10, 9}}, 0.5F, Easing::Linear),
            std::make_unique<CCValueTo>(disk.motion->velocity.x, 6.0F, 0.0F, Easing::Linear)));
    Tick(91);
    EXPECT_NEAR(disk.Position().x, 16, 0.11);
    EXPECT_FLOAT_EQ(disk.Position().y, 9);
    EXPECT_EQ(launches.DisksLeft(), 1);
}

TEST_P(FlightSteps, AStepThatEndsEarlyEndsTheFlight)
{
    actions.MoveDisk(NewDisk(), std::make_unique<CCSequence>(std::make_unique<GiveUp>(),
                                                             std::make_unique<CCDelay>(9.0F)));
    Tick(1);
    EXPECT_EQ(launches.DisksLeft(), 0);
    EXPECT_EQ(state.tally.escaped, 1);
}

TEST_P(FlightSteps, AFlightInsideASequenceLaunchesInItsTurnAndAHitEndsTheWhole)
{
    GameObject& disk = NewDisk();
    auto sequence = std::make_unique<CCSequence>(
        std::make_unique<CCDelay>(0.1F), std::make_unique<CCFlyAction>(disk, sky.Bounds(), flight));
    sequence->Append(std::make_unique<CCDelay>(9.0F));
    actions.RunAction(disk.id, std::move(sequence), &actions);
    Tick(3);
    EXPECT_FALSE(disk.attributes->isFlying);
    Tick(9);
    EXPECT_EQ(disk.body->IsEnabled(), GetParam() == MotionMode::Physics);
    damage.Strike(disk, {});
    Tick(1);
    EXPECT_EQ(launches.DisksLeft(), 0);
    EXPECT_EQ(state.tally.escaped, 0);
}

TEST_P(FlightSteps, OtherActionsNeitherCountAsDisksNorFreeOneThatIsFlying)
{
    const ObjectId id = SendDisk({1, 2, {{5, 5}}}).id;
    for (const ObjectId target : {id, ObjectId::None, ObjectId{99}})
        actions.RunAction(target, std::make_unique<CCDelay>(0.0F), &actions);
    EXPECT_EQ(launches.DisksLeft(), 1);
    Tick(2);
    EXPECT_EQ(launches.DisksLeft(), 1);
    actions.CancelActions(id);
    EXPECT_EQ(launches.DisksLeft(), 0);
}

TEST_P(FlightSteps, EndGameWorksInMidRoundAndOnlyItsFirstCallCounts)
{
    RoundController rounds(game, launches, score);
    const auto extras = MakeExtras(setup, {game, physics, flight, score, damage, rounds});
    rounds.Connect(*extras);
    rounds.Init();
    launches.Update(0);
    rounds.EndGame(Outcome::Completed);
    rounds.EndGame(Outcome::Failed);
    rounds.Update(kTickSeconds);
    mail.PreTick();
    EXPECT_EQ(state.phase, GamePhase::Over);
    EXPECT_EQ(state.outcome, Outcome::Completed);
    EXPECT_EQ(state.round.number, 1);
    EXPECT_FALSE(std::holds_alternative<GameOver>(mail.At(mail.PostedCount() - 2).event));
}

INSTANTIATE_TEST_SUITE_P(BothModes, FlightSteps,
                         testing::Values(MotionMode::Physics, MotionMode::Kinematic),
                         [](const auto& mode) {
                             return mode.index == 0 ? "Physics" : "Kinematic";
                         });

} // namespace

} // namespace ufo
