#include "model/preset/Shape.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

namespace {

struct Ellipse
{
    Vec2 centre;
    Vec2 radii;
};

/// Every outline is the union of three ellipses. The SVG files draw these very ones.
using Ellipses = std::array<Ellipse, 3>;
using Corners = std::array<Vec2, 8>;

// clang-format off
constexpr std::array<Ellipses, kShapeNames.size() - 1> kOutlines{{
    {{{{0, 0}, {1, .32F}},         {{0, .24F}, {.48F, .44F}},  {{0, -.2F}, {.52F, .26F}}}},
    {{{{0, 0}, {1, 1}},            {{0, 0}, {1, 1}},           {{0, 0}, {1, 1}}}},
    {{{{0, 0}, {1, .26F}},         {{0, .2F}, {.28F, .42F}},   {{0, -.2F}, {.2F, .42F}}}},
    {{{{0, -.22F}, {.97F, .32F}},  {{0, .12F}, {.64F, .56F}},  {{0, .58F}, {.26F, .24F}}}},
    {{{{-.5F, 0}, {.5F, .46F}},    {{.5F, 0}, {.5F, .46F}},    {{0, 0}, {.4F, .26F}}}},
    {{{{0, .08F}, {.99F, .46F}},   {{0, -.42F}, {.32F, .18F}}, {{-.76F, .08F}, {.16F, .5F}}}},
    {{{{0, 0}, {1, .2F}},          {{0, .2F}, {.5F, .3F}},     {{0, -.14F}, {.62F, .2F}}}},
}};
// clang-format on

Vec2 FarthestPoint(const Ellipses& outline, Vec2 direction)
{
    Vec2 farthest;
    const auto reach = [direction](Vec2 v) { return v.x * direction.x + v.y * direction.y; };
    for (const auto& [centre, radii] : outline)
    {
        const Vec2 squeezed{radii.x * direction.x, radii.y * direction.y};
        const Vec2 point =
            centre + Vec2{radii.x * squeezed.x, radii.y * squeezed.y} * (1 / Length(squeezed));
        if (reach(point) > reach(farthest))
            farthest = point;
    }
    return farthest;
}

std::array<Corners, kOutlines.size()> WrapOutlines()
{
    // Steep directions spread the corners best over shapes that are wider than tall.
    constexpr Corners kDirections{
        {{1, 0}, {1, 2}, {0, 1}, {-1, 2}, {-1, 0}, {-1, -2}, {0, -1}, {1, -2}}};
    std::array<Corners, kOutlines.size()> all;
    for (std::size_t shape = 0; shape < all.size(); ++shape)
    {
        for (std::size_t i = 0; i < kDirections.size(); ++i)
            all[shape][i] = FarthestPoint(kOutlines[shape], kDirections[i]);
    }
    return all;
}

} // namespace

bool Touches(Shape shape, const Circle& circle)
{
    return std::ranges::any_of(kOutlines[static_cast<std::size_t>(shape)],
                               [&](const Ellipse& part) {
                                   const Vec2 gap = circle.centre - part.centre;
                                   return Length({gap.x / (part.radii.x + circle.radius),
                                                  gap.y / (part.radii.y + circle.radius)}) <= 1;
                               });
}

std::span<const Vec2> CornersOf(Shape shape)
{
    static const auto kCorners = WrapOutlines();
    if (shape == Shape::Ball || shape == Shape::Box)
        return {};
    return kCorners[static_cast<std::size_t>(shape)];
}

} // namespace ufo
