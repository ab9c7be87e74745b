#pragma once

#include "engine/gui/Canvas.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"

#include <cstddef>
#include <optional>

namespace ufo {

// Where the cards of a hand stand, and which one a point is on: pure functions, with no state.
// A card's pose is that of its bottom centre, about which it turns, clockwise.

constexpr Vec2 kCardSize{150, 210};
constexpr float kHoverScale = 1.3F;
/// While disks fly, a pointer above this line has let go of the hand.
constexpr float kSkyLine = 0.76F * kScreen.Height();

/// Lengths are fractions of the screen's height, so the fan scales with the window. A tighter arc
/// (100° at a radius of 0.3) hides the ends of the titles, and sinks the outer cards out of sight.
struct FanStyle
{
    float totalDegrees = 60;
    float radius = 0.65F;
    float tiltShare = 0.4F; ///< A card at angle θ is turned by this much of θ.
    float widestGapDegrees = 15;
    float lowReveal = 0.17F; ///< How much of the middle card shows while disks fly.
    float highReveal = 0.3F;
};

struct Fan
{
    std::size_t count = 0;
    std::size_t fullCount = 0; ///< Only a hand of this many, or more, uses the whole angle.
    bool isLow = false;
    std::optional<std::size_t> hovered{};
    FanStyle style{};
};

/// The angle of card i about the pivot, from straight up.
float FanAngle(const Fan& fan, std::size_t index);
Pose FanPose(const Fan& fan, std::size_t index);

Vec2 CardCentre(const Pose& pose);
bool IsOnCard(const Pose& pose, Vec2 point);

/// The card to hover, given the one that is hovered now. Asked again with its own answer, it gives
/// the same, so a pointer that rests on an edge causes no flicker.
std::optional<std::size_t> PickCard(const Fan& fan, Vec2 point);

} // namespace ufo
