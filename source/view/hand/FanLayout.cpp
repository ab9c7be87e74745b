#include "view/hand/FanLayout.h"

#include "engine/gui/Canvas.h"
#include "engine/math/Box.h"

#include <algorithm>
#include <cmath>

namespace ufo {

namespace {

Pose RestingPose(const Fan& fan, std::size_t index)
{
    const FanStyle& style = fan.style;
    const float radius = style.radius * kScreen.Height();
    const float reveal = (fan.isLow ? style.lowReveal : style.highReveal) * kScreen.Height();
    const Vec2 pivot{kScreen.Centre().x, kScreen.Height() - reveal + kCardSize.y + radius};
    const float angle = FanAngle(fan, index);
    return {pivot + Rotated({0, -radius}, angle), angle * style.tiltShare};
}

} // namespace

float FanAngle(const Fan& fan, std::size_t index)
{
    if (fan.count < 2)
        return 0;
    const auto fullGaps = static_cast<float>(std::max(fan.count, fan.fullCount) - 1);
    const float gap = std::min(fan.style.totalDegrees / fullGaps, fan.style.widestGapDegrees);
    const float total = gap * static_cast<float>(fan.count - 1);
    return -total / 2 + gap * static_cast<float>(index);
}

Pose FanPose(const Fan& fan, std::size_t index)
{
    constexpr Vec2 kNeighbourShift{52, 14};
    constexpr float kHoverMargin = 6;
    Pose pose = RestingPose(fan, index);
    if (!fan.hovered)
        return pose;
    if (index == *fan.hovered)
        return {{pose.position.x, kScreen.Height() - kHoverMargin}, 0, kHoverScale};

    const float steps = static_cast<float>(index) - static_cast<float>(*fan.hovered);
    pose.position =
        pose.position + Vec2{kNeighbourShift.x / steps, kNeighbourShift.y / std::abs(steps)};
    return pose;
}

Vec2 CardCentre(const Pose& pose)
{
    return pose.position + Rotated({0, -kCardSize.y / 2 * pose.scale}, pose.degrees);
}

bool IsOnCard(const Pose& pose, Vec2 point)
{
    return Box::Around({}, kCardSize * pose.scale)
        .Contains(Rotated(point - CardCentre(pose), -pose.degrees));
}

std::optional<std::size_t> PickCard(const Fan& fan, Vec2 point)
{

    if (!kScreen.Contains(point) || (fan.isLow && point.y < kSkyLine))
        return std::nullopt;
    if (fan.hovered && IsOnCard(FanPose(fan, *fan.hovered), point))
        return fan.hovered;
    // By the resting shapes: a card that moved because it was picked would otherwise unpick itself.
    for (std::size_t index = fan.count; index-- > 0;)
    {
        if (IsOnCard(RestingPose(fan, index), point))
            return index;
    }
    return std::nullopt;
}

} // namespace ufo
