#include "controller/step/LaunchStep.h"

#include "controller/rules/detail/LaunchQueue.h"
#include "controller/step/Script.h"
#include "controller/step/StepLimits.h"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace ufo {

namespace {

float FanDegrees(float spread, int index, int count)
{
    // A ring's last disk must not lie on its first.
    if (spread == 360)
        return spread * static_cast<float>(index) / static_cast<float>(count);
    return count == 1 ? 0
                      : spread * Squad::Of(0, index, count).place / static_cast<float>(count - 1);
}

} // namespace

StepType LaunchStep::Describe()
{
    const auto check = [](const StepSpec& spec) -> std::optional<StepFault> {
        if (spec[kDisk].isGiven && std::ranges::all_of(spec[kDisk].picks, [](const Pick& pick) {
                return pick.weight == 0;
            }))
            return {{kDisk.name, "this step has no disk to launch",
                     "name a disk, with a weight above 0"}};
        if (spec[kFrom].isGiven && spec[kFrom].picks.empty())
            return {{kFrom.name, "this step has no launcher", "name one, or leave 'from' out"}};
        return std::nullopt;
    };
    return {.name = "launch",
            .help = "Launches disks. It takes no time, even with a `stagger`.",
            .keys = {kDisk, kCount, kFrom, kAngle, kSpread, kSpeed, kStagger, kPer},
            .scope = StepScope::Anywhere,
            .check = check,
            .traits = {Trait::Launches}};
}

void LaunchStep::Start()
{
    const RoundPlan& plan = State().round.plan;
    const int times =
        Has(kPer) ? std::clamp(Extras().counters[Picked(kPer)], 0, kMostDisksInFlight) : 1;
    const int count = plan.Disks(DrawnCount(kCount) * times);
    if (!Owner().Scene().limits.AllowDisks(Spec().mention.place, static_cast<std::size_t>(count)))
        return;

    LaunchQueue queue(Tools().game);
    const std::uint32_t squad = queue.NewSquad();
    const float spread = Drawn(kSpread);
    // A fan has one middle. Without one, each disk draws its own angle.
    const float middle = Drawn(kAngle);
    double due = State().worldSeconds + (HasParent() ? 0 : plan.rules->noticeSeconds);
    for (int i = 0; i < count; ++i)
    {
        const std::size_t kind =
            RandomPick(Has(kDisk) ? Spec()[kDisk].picks : plan.rules->disks, Owner().Dice());
        LaunchOrder order = DrawOrder(FanDegrees(spread, i, count));
        if (Has(kAngle) && spread > 0)
            order.angleDegrees = middle;

        Launch launch = HasParent() ? FromParent(kind, order) : FromLauncher(kind, order);
        launch.squad = Squad::Of(squad, i, count);
        const bool isLater = due > State().worldSeconds;
        queue.Plan({launch, due, order,
                    HasParent() && (isLater || !State().simulation.ActsWhereTheStepStood())});
        due += Drawn(kStagger);
    }
}

LaunchOrder LaunchStep::DrawOrder(float fanDegrees) const
{
    LaunchOrder order{.launchers = Spec()[kFrom].picks, .fanDegrees = fanDegrees};
    if (Has(kAngle))
        order.angleDegrees = Drawn(kAngle);
    if (Has(kSpeed))
        order.speed = std::min(Drawn(kSpeed) * State().round.plan.speedFactor, kTopSpeed);
    return order;
}

Launch LaunchStep::FromLauncher(std::size_t kind, const LaunchOrder& order) const
{
    const auto draw = [&] {
        return RandomLaunch(Tools().game.preset, State().round.plan, order, kind, Owner().Dice());
    };
    // A still target that took the very place of the one just hit would look like a miss.
    const auto isInOldPlace = [this](const Launch& launch) {
        return DiskId() != ObjectId::None && launch.speed == 0 &&
               Length(launch.pose.position - Point()) < launch.sizeMetres / 2;
    };
    constexpr int kMostRedraws = 8;
    Launch launch = draw();
    for (int i = 0; i < kMostRedraws && isInOldPlace(launch); ++i)
        launch = draw();
    return launch;
}

Launch LaunchStep::FromParent(std::size_t kind, const LaunchOrder& order) const
{
    const Preset& preset = Tools().game.preset;
    const RoundPlan& plan = State().round.plan;
    const GameObject* parent = Tools().game.sky.Find(DiskId());
    const Vec2 course = parent != nullptr ? parent->motion->velocity : Vec2{};

    Launch launch = RandomDisk(preset, kind, Owner().Dice());
    const float roundSpeed = Owner().Dice().Between(plan.rules->speed) * plan.speedFactor *
                             preset.disks[kind].speedFactor;
    launch.pose.position = Point();
    launch.angleDegrees =
        order.angleDegrees.value_or(course == Vec2{} ? 90 : DegreesOf(course)) + order.fanDegrees;
    launch.speed = order.speed.value_or(std::min(roundSpeed, kTopSpeed));
    launch.parent = DiskId();
    launch.isEmerging = true;
    return launch;
}

bool LaunchStep::HasParent() const
{
    return !Has(kFrom) && DiskId() != ObjectId::None && !Owner().About().hasEscaped;
}

} // namespace ufo
