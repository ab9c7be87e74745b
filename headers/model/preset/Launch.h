#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Pose.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "model/keys/Key.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"

#include <cstddef>
#include <span>

namespace ufo {

/// Everything that is decided about a disk before it flies.
struct Launch
{
    std::size_t kind = 0;
    float sizeMetres = 0;
    Pose pose;
    float speed = 0;
    float angleDegrees = 0;
    float spinDegrees = 0;
    ObjectId parent = ObjectId::None; ///< The disk that it is a piece of.

    Vec2 Velocity() const { return Heading(angleDegrees) * speed; }
};

/// One of the picks, by weight. Some weight must be above 0.
std::size_t DrawPick(std::span<const Pick> picks, Random& random);
const Launcher& DrawLauncher(const Preset& preset, const RoundRules& round, Random& random);

/// Draws what varies about a disk itself: its size, tilt and spin.
Launch DrawDisk(const Preset& preset, std::size_t kind, Random& random);
/// Draws a disk, and its place, angle and speed too.
Launch DrawLaunch(const Preset& preset, const RoundPlan& round, const Launcher& launcher,
                  std::size_t kind, Random& random);

} // namespace ufo
