#include "model/preset/Launch.h"

#include "engine/math/Box.h"

#include <algorithm>

namespace ufo {

namespace {

template <typename WeightOf>
std::size_t RandomByWeight(std::span<const Pick> picks, WeightOf weightOf, Random& random)
{
    float total = 0;
    for (const Pick& pick : picks)
        total += weightOf(pick);

    float rest = random.Fraction() * total;
    std::size_t chosen = picks.front().index;
    for (const Pick& pick : picks)
    {
        if (rest >= 0 && weightOf(pick) > 0)
            chosen = pick.index;
        rest -= weightOf(pick);
    }
    return chosen;
}

/// A launcher that sits on an edge starts its disks just beyond it.
float RandomCoordinate(Range fraction, float lengthMetres, float radiusMetres, Random& random)
{
    constexpr float kHairMetres = 0.01F;
    const float along = random.Between(fraction) * lengthMetres;
    if (fraction.max == 0)
        return along - radiusMetres - kHairMetres;
    if (fraction.min == 1)
        return along + radiusMetres + kHairMetres;
    return along;
}

const Launcher& RandomLauncherOf(const Preset& preset, std::span<const Pick> launchers,
                                 Random& random)
{
    const auto weightOf = [&](const Pick& pick) { return preset.launchers[pick.index].weight; };
    return preset.launchers[RandomByWeight(launchers, weightOf, random)];
}

} // namespace

std::size_t RandomPick(std::span<const Pick> picks, Random& random)
{
    return RandomByWeight(
        picks, [](const Pick& pick) { return pick.weight; }, random);
}

const Launcher& RandomLauncher(const Preset& preset, const RoundRules& round, Random& random)
{
    return RandomLauncherOf(preset, round.launchers, random);
}

Launch RandomDisk(const Preset& preset, std::size_t kind, Random& random)
{
    const DiskKind& disk = preset.disks[kind];
    Launch launch;
    launch.kind = kind;
    launch.sizeMetres = random.Between(disk.sizeMetres);
    launch.pose.degrees = random.Between(disk.tiltDegrees);
    launch.spinDegrees = random.Between(disk.spinDegrees);
    return launch;
}

Launch RandomLaunch(const Preset& preset, const RoundPlan& round, const Launcher& launcher,
                    std::size_t kind, Random& random)
{
    const Box field = preset.world.Bounds();
    const float factor =
        round.speedFactor * random.Between(launcher.speedFactor) * preset.disks[kind].speedFactor;
    Launch launch = RandomDisk(preset, kind, random);
    const float radius = launch.sizeMetres / 2;
    launch.pose.position.x = RandomCoordinate(launcher.x, field.Width(), radius, random);
    launch.pose.position.y = RandomCoordinate(launcher.y, field.Height(), radius, random);
    launch.angleDegrees = random.Between(launcher.angleDegrees);
    launch.speed = std::min(random.Between(round.rules->speed) * factor, kTopSpeed);
    return launch;
}

Launch RandomLaunch(const Preset& preset, const RoundPlan& round, const LaunchOrder& order,
                    std::size_t kind, Random& random)
{
    const Launcher& launcher = RandomLauncherOf(
        preset, order.launchers.empty() ? round.rules->launchers : order.launchers, random);
    Launch launch = RandomLaunch(preset, round, launcher, kind, random);
    launch.angleDegrees = order.angleDegrees.value_or(launch.angleDegrees) + order.fanDegrees;
    launch.speed = order.speed.value_or(launch.speed);
    return launch;
}

} // namespace ufo
