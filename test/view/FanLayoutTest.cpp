#include "view/hand/FanLayout.h"

#include "engine/gui/Canvas.h"
#include "engine/math/Box.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>

namespace ufo {

namespace {

/// Each test runs for every size of hand.
struct FanOf : testing::TestWithParam<std::size_t>
{
    Fan fan{.count = GetParam(), .fullCount = 10, .isLow = true};
};

INSTANTIATE_TEST_SUITE_P(Cards, FanOf, testing::Range<std::size_t>(0, 11));

TEST_P(FanOf, StandsOnAnArcAboutAPivotUnderTheBottomCentre)
{
    fan.style = {.totalDegrees = 100, .radius = 0.3F, .tiltShare = 0.3F};
    const Vec2 top = FanPose({.count = 1, .isLow = true, .style = fan.style}, 0).position;
    EXPECT_EQ(top.x, 640);
    for (std::size_t i = 0; i < fan.count; ++i)
    {
        const double degrees =
            (static_cast<double>(i) - static_cast<double>(fan.count - 1) / 2) * 100 / 9;
        const Pose pose = FanPose(fan, i);
        EXPECT_NEAR(pose.position.x, 640 + 216 * std::sin(degrees * kRadiansPerDegree), 0.01);
        EXPECT_NEAR(pose.position.y, top.y + 216 - 216 * std::cos(degrees * kRadiansPerDegree),
                    0.01);
        EXPECT_NEAR(pose.degrees, 0.3 * degrees, 0.001);
    }
}

TEST_P(FanOf, LiftsTheHoveredCardWholeAndPartsItsNeighboursTheNearerTheMore)
{
    for (std::size_t hovered = 0; hovered < fan.count; ++hovered)
    {
        Fan lifted = fan;
        lifted.hovered = hovered;
        const Pose pose = FanPose(lifted, hovered);
        EXPECT_EQ(pose.degrees, 0);
        EXPECT_GT(pose.scale, 1);
        EXPECT_TRUE(kScreen.Contains(Box::Around(CardCentre(pose), kCardSize * pose.scale)));
        Vec2 nearer{1000, 1000};
        for (std::size_t i = hovered + 1; i < fan.count; ++i)
        {
            const Vec2 shift = FanPose(lifted, i).position - FanPose(fan, i).position;
            EXPECT_TRUE((Box{{1, 1}, nearer - Vec2{0.1F, 0.1F}}.Contains(shift)));
            nearer = shift;
        }
    }
}

TEST_P(FanOf, PicksTheTopmostRotatedShapeAndNeverFlickers)
{
    std::set<std::size_t> reachable;
    for (int x = 200; x < 1080; x += 7)
    {
        for (int y = 420; y < 720; y += 7)
        {
            const Vec2 point{static_cast<float>(x), static_cast<float>(y)};
            std::optional<std::size_t> top;
            for (std::size_t i = 0; i < fan.count; ++i)
                top = IsOnCard(FanPose(fan, i), point) ? i : top;
            ASSERT_EQ(PickCard(fan, point), top);
            if (top)
                reachable.insert(*top);
            for (std::size_t before = 0; before < fan.count; before += 2)
            {
                Fan resting = fan;
                resting.hovered = before;
                resting.hovered = PickCard(resting, point);
                ASSERT_EQ(PickCard(resting, point), resting.hovered);
            }
        }
    }
    EXPECT_EQ(reachable.size(), fan.count);
}

TEST(Fan, TwoCardsSitTogetherEvenWhenTheyAreAFullHand)
{
    const Fan two{.count = 2, .fullCount = 2};
    EXPECT_LT(FanPose(two, 1).position.x - FanPose(two, 0).position.x, kCardSize.x);
    EXPECT_FLOAT_EQ(FanAngle({.count = 5, .fullCount = 5}, 4), FanStyle().totalDegrees / 2);
}

TEST(Fan, ACardTurnsAboutItsBottomCentre)
{
    EXPECT_TRUE(IsOnCard({{}, 90}, {200, 0}));
    EXPECT_FALSE(IsOnCard({{}, 90}, {10, -150}));
}

} // namespace

} // namespace ufo
