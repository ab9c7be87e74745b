#include "model/preset/Arcs.h"

#include "engine/math/Box.h"
#include "engine/math/Random.h"
#include "model/preset/Launch.h"

#include <algorithm>

namespace ufo {

namespace {

Arc Follow(const Preset& preset, const Launch& launch, const RoundRules& round)
{
    constexpr float kStepSeconds = 0.05F;
    constexpr float kLongestSeconds = 30;
    const Box field = preset.world.Bounds();
    const Vec2 pull = PullOn(preset, round, preset.disks[launch.kind].gravityFactor);
    const float seconds = std::min(preset.disks[launch.kind].lifetimeSeconds, kLongestSeconds);

    Arc arc;

    for (int step = 0; step <= static_cast<int>(seconds / kStepSeconds); ++step)
    {
        const float time = static_cast<float>(step) * kStepSeconds;
        const Vec2 point = launch.pose.position + (launch.Velocity() + pull * (time / 2)) * time;
        arc.points.push_back(point);
        if (field.Grown(launch.sizeMetres / 2).Contains(point))
            arc.secondsInSight += kStepSeconds;
        if (!field.Grown(launch.sizeMetres).Contains(point))
        {
            arc.end = point.y > field.max.y + launch.sizeMetres ? ArcEnd::Top : ArcEnd::Side;
            break;
        }
    }
    return arc;
}

} // namespace

std::vector<Arc> SampleArcs(const Preset& preset, std::size_t launcher, int count)
{
    std::vector<const RoundRules*> rounds;
    for (const RoundRules& round : preset.rounds)
    {
        if (!round.IsScripted() && std::ranges::count(round.launchers, launcher, &Pick::index) > 0)
            rounds.push_back(&round);
    }

    Random random;
    std::vector<Arc> arcs;
    for (int i = 0; i < count && !rounds.empty(); ++i)
    {
        const RoundRules& round = *rounds[static_cast<std::size_t>(i) % rounds.size()];
        const std::size_t kind = RandomPick(round.disks, random);
        const Launch launch =
            RandomLaunch(preset, {&round}, preset.launchers[launcher], kind, random);
        if (const DiskKind& disk = preset.disks[kind];
            disk.flight.empty() && disk.body != Body::Fixed && disk.drag == 0)
            arcs.push_back(Follow(preset, launch, round));
    }
    return arcs;
}

} // namespace ufo
