#include "engine/action/SSActionManager.h"

#include "engine/ObjectId.h"
#include "engine/action/ActionLog.h"
#include "engine/action/CCDelay.h"
#include "engine/action/CCMoveTo.h"
#include "engine/action/CCParallel.h"
#include "engine/action/CCSequence.h"
#include "engine/action/CCValueTo.h"
#include "engine/action/Easing.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"
#include "engine/mail/PostOffice.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "engine/platform/system/ClassName.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace ufo {

namespace {

constexpr ObjectId kFirst{1};
constexpr ObjectId kSecond{2};

struct Actions : testing::Test, IActionCallback
{
    void SSActionEvent(SSAction& source, SSActionEventType type) override
    {
        endings += fmt::format("{}{} ", NumberOf(source.Target()),
                               type == SSActionEventType::Cancelled ? " cancelled" : "");
        if (onEnding)
            std::exchange(onEnding, nullptr)();
    }

    void Wait(ObjectId target, float seconds)
    {
        manager.RunAction(target, std::make_unique<CCDelay>(seconds), this);
    }
    static std::unique_ptr<SSAction> Slide(float& value, float goal, float seconds)
    {
        return std::make_unique<CCValueTo>(value, goal, seconds, Easing::Linear);
    }

    SSActionManager manager;
    std::string endings;
    std::function<void()> onEnding;
};

TEST_F(Actions, TheCountIncludesThoseWaitingToBeAddedAndEachEndingIsReportedOnce)
{
    Wait(kFirst, 2);
    EXPECT_EQ(manager.RemainActionCount(), 1);
    for (int i = 0; i < 4; ++i)
        manager.UpdateActions(1);
    manager.CancelActions(kFirst);
    EXPECT_EQ(endings, "1 ");
    EXPECT_EQ(manager.RemainActionCount(), 0);
    EXPECT_TRUE(manager.Running().empty());
}

TEST_F(Actions, CancellingByTargetReachesWaitingAndRunningOnesAndNoOthers)
{
    Wait(kFirst, 5);
    Wait(kSecond, 5);
    manager.UpdateActions(1);
    Wait(kFirst, 5);
    manager.CancelActions(kFirst);
    manager.CancelActions(kFirst);
    manager.UpdateActions(9);
    EXPECT_EQ(endings, "1 cancelled 1 cancelled 2 ");
}

TEST_F(Actions, ACallbackMayStartAndCancelActions)
{
    Wait(kFirst, 1);
    Wait(kSecond, 1);
    onEnding = [this] {
        manager.CancelActions(kSecond);
        manager.CancelActions(kFirst);
        for (int i = 0; i < 100; ++i)
            manager.RunAction(kFirst, std::make_unique<CCDelay>(1));
    };
    manager.UpdateActions(1);
    EXPECT_EQ(endings, "1 2 cancelled ");
    EXPECT_EQ(manager.RemainActionCount(), 100);
}

TEST_F(Actions, ASequenceRunsInTurnAndAParallelWaitsForBoth)
{
    float a = 0;
    float b = 0;
    manager.RunAction(kFirst,
                      std::make_unique<CCSequence>(
                          std::make_unique<CCDelay>(1),
                          std::make_unique<CCParallel>(Slide(a, 10, 1), Slide(b, 10, 2))),
                      this);
    manager.UpdateActions(1);
    EXPECT_EQ(a, 0);
    manager.UpdateActions(1);
    EXPECT_EQ(a, 10);
    EXPECT_EQ(b, 5);
    EXPECT_EQ(endings, "");
    manager.UpdateActions(1);
    EXPECT_EQ(endings, "1 ");
}

/// Ends early in its first update, or never, and logs its start and its end.
struct Probe final : SSAction
{
    Probe(std::string& sharedLog, std::optional<SSActionEventType> type)
        : log(sharedLog), ending(type)
    {}

    void Start() override { log += "start "; }
    void OnEnd(SSActionEventType /*type*/) override { log += "end "; }
    void Update(float /*seconds*/) override
    {
        if (ending)
            Finish(*ending);
    }

    std::string& log;
    std::optional<SSActionEventType> ending;
};

TEST_F(Actions, AnEarlyEndingPassesUpThroughCompositesAndStopsTheRest)
{
    using enum SSActionEventType;
    for (const SSActionEventType ending : {Cancelled, Interrupted, Expired})
    {
        std::string beside;
        std::string early;
        std::string after;
        manager.RunAction(
            kFirst, std::make_unique<CCSequence>(
                        std::make_unique<CCParallel>(std::make_unique<Probe>(beside, std::nullopt),
                                                     std::make_unique<Probe>(early, ending)),
                        std::make_unique<Probe>(after, std::nullopt)));
        manager.UpdateActions(1);
        EXPECT_EQ(manager.RemainActionCount(), 0);
        EXPECT_EQ(manager.Log().RecentEndings()[0].type, ending);
        EXPECT_EQ(beside, "start end ");
        EXPECT_EQ(early, "start end ");
        EXPECT_EQ(after, "");
    }
}

TEST_F(Actions, AnActionIsNamedAfterItsClass)
{
    manager.RunAction(kFirst, std::make_unique<Probe>(endings, SSActionEventType::Expired));
    manager.UpdateActions(1);
    EXPECT_EQ(manager.Log().RecentEndings()[0].action, "Probe");
    EXPECT_EQ(CCDelay(1).Name(), "CCDelay");
    EXPECT_EQ(ClassNameOf(typeid(PostOffice<std::variant<int, Pose>>)), "PostOffice");
}

TEST_F(Actions, ANewTweenTakesOverFromTheCurrentPose)
{
    Pose pose;
    manager.RunAction(kFirst, std::make_unique<CCMoveTo>(pose, Pose{{8, 0}}, 2, Easing::Linear));
    manager.UpdateActions(1);
    manager.CancelActions(kFirst);
    manager.RunAction(kFirst, std::make_unique<CCMoveTo>(pose, Pose{{4, 6}}, 2, Easing::Linear));
    manager.UpdateActions(1);
    EXPECT_EQ(pose.position, (Vec2{4, 3}));
}

TEST(Easing, EveryCurveRunsFromZeroToOneAndOnlyOutBackOvershoots)
{
    for (const Easing easing :
         {Easing::Linear, Easing::SmoothStep, Easing::InQuad, Easing::OutCubic, Easing::OutBack})
    {
        EXPECT_NEAR(Ease(easing, 0), 0, 1e-6);
        EXPECT_NEAR(Ease(easing, 1), 1, 1e-6);
        EXPECT_EQ(Ease(easing, 0.7F) > 1, easing == Easing::OutBack);
    }
    EXPECT_FLOAT_EQ(Ease(Easing::SmoothStep, 0.25F), 0.15625F);
}

} // namespace

} // namespace ufo
