#pragma once

#include "engine/math/Box.h"
#include "engine/math/Vec2.h"

namespace ufo {

struct Circle
{
    Vec2 centre;
    float radius = 0;

    Box Bounds() const { return Box::Around(centre, radius); }

    bool Overlaps(const Circle& other) const
    {
        const Vec2 gap = other.centre - centre;
        const float reach = radius + other.radius;
        return gap.x * gap.x + gap.y * gap.y < reach * reach;
    }
};

} // namespace ufo
