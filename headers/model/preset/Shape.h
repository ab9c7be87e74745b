#pragma once

#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"

#include <array>
#include <span>
#include <string_view>

namespace ufo {

enum class Shape
{
    Saucer,
    Ball,
    Dart,
    Bell,
    Twin,
    Blimp,
    Mothership,
    Box
};

/// Each but the box has two pictures of that name in resources/art/disks.
constexpr auto kShapeNames = std::to_array<std::string_view>(
    {"saucer", "ball", "dart", "bell", "twin", "blimp", "mothership", "box"});

/// Whether the circle touches the shape's outline, which is what the art fills and so what a shot
/// can hit. A shape is 2 wide here, about the origin, with y upwards. Not for the box, whose
/// Collider has its sides.
bool Touches(Shape shape, const Circle& circle);

/// The convex polygon by which the shape collides; none for the ball and the box.
std::span<const Vec2> CornersOf(Shape shape);

} // namespace ufo
