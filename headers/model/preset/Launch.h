#pragma once

#include "engine/ObjectId.h"
#include "engine/config/Key.h"
#include "engine/math/Pose.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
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
std::size_t RandomPick(std::span<const Pick> picks, Random& random);
const Launcher& RandomLauncher(const Preset& preset, const RoundRules& round, Random& random);

/// Chooses what varies about a disk itself: its size, tilt and spin.
Launch RandomDisk(const Preset& preset, std::size_t kind, Random& random);
/// Chooses that, and its place, angle and speed too.
Launch RandomLaunch(const Preset& preset, const RoundPlan& round, const Launcher& launcher,
                    std::size_t kind, Random& random);

} // namespace ufo
