#pragma once

#include "engine/math/Vec2.h"

namespace ufo {

/// Where something stands, how it is turned, and how large it is drawn.
struct Pose
{
    Vec2 position;
    float degrees = 0;
    float scale = 1;

    bool operator==(const Pose&) const = default;
};

constexpr Pose Blend(const Pose& from, const Pose& to, float progress)
{
    return {Lerp(from.position, to.position, progress), Lerp(from.degrees, to.degrees, progress),
            Lerp(from.scale, to.scale, progress)};
}

} // namespace ufo
