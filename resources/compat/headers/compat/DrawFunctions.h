#pragma once

#include "model/preset/Launch.h"

#include <cstddef>
#include <span>

namespace ufo {

[[deprecated("use RandomPick")]] inline std::size_t DrawPick(std::span<const Pick> picks,
                                                             Random& random)
{
    return RandomPick(picks, random);
}

[[deprecated("use RandomLauncher")]] inline const Launcher&
DrawLauncher(const Preset& preset, const RoundRules& round, Random& random)
{
    return RandomLauncher(preset, round, random);
}

[[deprecated("use RandomDisk")]] inline Launch DrawDisk(const Preset& preset, std::size_t kind,
                                                        Random& random)
{
    return RandomDisk(preset, kind, random);
}

[[deprecated("use RandomLaunch")]] inline Launch DrawLaunch(const Preset& preset,
                                                            const RoundPlan& round,
                                                            const Launcher& launcher,
                                                            std::size_t kind, Random& random)
{
    return RandomLaunch(preset, round, launcher, kind, random);
}

} // namespace ufo
