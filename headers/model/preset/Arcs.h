#pragma once

#include "engine/math/Vec2.h"
#include "model/preset/Preset.h"

#include <cstddef>
#include <vector>

namespace ufo {

enum class ArcEnd
{
    Side,
    Top,
    Lifetime
};

/// The path that a disk takes if nothing touches it.
struct Arc
{
    std::vector<Vec2> points;
    float secondsInSight = 0;
    ArcEnd end = ArcEnd::Lifetime;
};

/// Typical arcs of one launcher, over the rounds that use it. The same every time. What steps
/// launch or fly is left out.
std::vector<Arc> SampleArcs(const Preset& preset, std::size_t launcher, int count);

/// The wind and gravity on a disk that flies freely, in m/s².
inline Vec2 PullOn(const Preset& preset, const RoundRules& round, float gravityFactor)
{
    return {round.wind, -preset.world.gravity * gravityFactor};
}

} // namespace ufo
