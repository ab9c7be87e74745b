#pragma once

#include "engine/math/Vec2.h"
#include "model/game/GameSetup.h"
#include "model/preset/Preset.h"

#include <cstddef>
#include <vector>

namespace ufo {

struct FlownPath
{
    std::size_t kind = 0;
    std::vector<Vec2> points;
};

/// No formula tells where steps take a disk. So this plays the start of some rounds, with nobody
/// shooting, and follows the first few disks of each kind.
std::vector<FlownPath> FlyPaths(const Preset& preset);
/// The same for one round.
std::vector<FlownPath> FlyPaths(const Preset& preset, int round, Seed seed);

} // namespace ufo
