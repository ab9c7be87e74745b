#pragma once

#include "engine/math/Vec2.h"

#include <algorithm>

namespace ufo {

/// An upright rectangle. Its border belongs to it.
struct Box
{
    Vec2 min;
    Vec2 max;

    static constexpr Box At(float x, float y, float width, float height)
    {
        return {{x, y}, {x + width, y + height}};
    }
    static constexpr Box Around(Vec2 centre, Vec2 size)
    {
        return {centre - size * 0.5F, centre + size * 0.5F};
    }
    static constexpr Box Around(Vec2 centre, float radius)
    {
        return Box{centre, centre}.Grown(radius);
    }

    constexpr float Width() const { return max.x - min.x; }
    constexpr float Height() const { return max.y - min.y; }
    constexpr Vec2 Centre() const { return (min + max) * 0.5F; }
    constexpr Box Grown(float margin) const
    {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    constexpr Box Joined(const Box& other) const
    {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    constexpr Vec2 Nearest(Vec2 point) const
    {
        return {std::clamp(point.x, min.x, max.x), std::clamp(point.y, min.y, max.y)};
    }

    constexpr bool Contains(Vec2 point) const
    {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
    constexpr bool Contains(const Box& other) const
    {
        return Contains(other.min) && Contains(other.max);
    }
    constexpr bool Overlaps(const Box& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
};

} // namespace ufo
