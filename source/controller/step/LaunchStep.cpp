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
        if (spec[kGrid].isGiven && (spec[kFrom].isGiven || spec[kPer].isGiven))
            return {{kGrid.name, "'grid' cannot stand beside 'from' or 'per'",
                     "say where with 'at', and how many with 'columns' and 'rows'"}};
        return std::nullopt;
    };
    return {.name = "launch",
            .help = "Launches disks. It takes no time, even with a `stagger`.",
            .keys = {kDisk, kCount, kFrom, kAngle, kSpread, kSpeed, kStagger, kPer, kAt, kToward,
                     kGrid, kText, kPick},
            .scope = StepScope::Anywhere,
            .check = check,
            .traits = {Trait::Launches}};
}

void LaunchStep::Start()
{
    const RoundPlan& plan = State().round.plan;
    const int times =
        Has(kPer) ? std::clamp(Extras().counters[Picked(kPer)], 0, kMostDisksInFlight) : 1;
    const Grid grid = Has(kGrid) ? DrawGrid() : Grid();
    const std::optional<Vec2> gridCentre = Has(kGrid) ? Where() : std::nullopt;
    if (Has(kGrid) && !gridCentre)
        return;
    const int count =
        Has(kGrid) ? grid.columns * grid.rows : plan.Disks(DrawnCount(kCount) * times);
    if (!Owner().Scene().limits.AllowDisks(Spec().mention.place, static_cast<std::size_t>(count)))
        return;

    LaunchQueue queue(Tools().game);
    const std::uint32_t squad = queue.NewSquad();
    const float spread = Drawn(kSpread);
    // A fan has one middle. Without one, each disk draws its own angle.
    const float middle = Drawn(kAngle);
    double due = State().worldSeconds + (HasParent() || IsPlaced() ? 0 : plan.rules->noticeSeconds);
    std::vector<Pick> pack;
    for (int i = 0; i < count; ++i)
    {
        const std::size_t kind = DrawKind(pack);
        LaunchOrder order = DrawOrder(FanDegrees(spread, i, count));
        if (Has(kAngle) && spread > 0)
            order.angleDegrees = middle;

        const auto cell = gridCentre ? std::optional(*gridCentre + grid.OffsetOf(i)) : std::nullopt;
        std::optional<Launch> launch = Draw(kind, order, cell, count == 1);
        if (!launch)
            return;
        launch->squad = Squad::Of(squad, i, count);
        launch->text = Has(kText) ? &Spec().text : nullptr;
        if (IsPlaced() || Tools().game.preset.disks[kind].body != Body::Free)
            Owner().Scene().limits.WatchOverlaps(Spec().mention.place);
        const bool isLater = due > State().worldSeconds;
        queue.Plan({*launch, due, order,
                    HasParent() && (isLater || !State().simulation.ActsWhereTheStepStood())});
        due += Drawn(kStagger);
    }
}

std::size_t LaunchStep::DrawKind(std::vector<Pick>& pack) const
{
    const std::vector<Pick>& all =
        Has(kDisk) ? Spec()[kDisk].picks : State().round.plan.rules->disks;
    if (!Has(kPick) || kPicks.at(static_cast<std::size_t>(Spec()[kPick].word)) == "random")
        return RandomPick(all, Owner().Dice());
    if (std::ranges::none_of(pack, [](const Pick& pick) { return pick.weight > 0; }))
        pack = all;
    const std::size_t kind = RandomPick(pack, Owner().Dice());
    const auto dealt = std::ranges::find_if(
        pack, [kind](const Pick& pick) { return pick.index == kind && pick.weight > 0; });
    if (dealt != pack.end())
        dealt->weight = std::max(0.0F, dealt->weight - 1);
    return kind;
}

Vec2 LaunchStep::Grid::OffsetOf(int index) const
{
    return {Squad::Of(0, index % columns, columns).place * gapMetres.x,
            -Squad::Of(0, index / columns, rows).place * gapMetres.y};
}

LaunchStep::Grid LaunchStep::DrawGrid() const
{
    const std::vector<StepArgument>& parts = Spec()[kGrid].parts;
    const auto rangeOf = [&](std::size_t part) {
        return parts[part].RangeNow(kGridParts.at(part), Extras().counters);
    };
    Grid grid;
    grid.columns = Owner().Dice().WholeBetween(rangeOf(0));
    grid.rows = Owner().Dice().WholeBetween(rangeOf(1));
    grid.gapMetres.x = Owner().Dice().Between(rangeOf(2));
    grid.gapMetres.y = parts[3].isGiven ? Owner().Dice().Between(rangeOf(3)) : grid.gapMetres.x;
    return grid;
}

std::optional<Launch> LaunchStep::Draw(std::size_t kind, LaunchOrder& order,
                                       std::optional<Vec2> cell, bool isAlone) const
{
    Launch launch;
    if (IsPlaced())
    {
        const std::optional<Vec2> point = cell ? cell : Where();
        if (!point)
            return std::nullopt;
        launch = FromPoint(kind, order, *point, {});
        launch.isPlaced = true;
        // Several at one spot, or one inside its parent, would be flung apart.
        launch.isEmerging = !cell && (!isAlone || (Disk() != nullptr && *point == Point()));
    }
    else if (HasParent() ||
             (order.launchers.empty() && State().round.plan.rules->launchers.empty()))
    {
        const GameObject* parent = Tools().game.sky.Find(DiskId());
        launch =
            FromPoint(kind, order, Point(), parent != nullptr ? parent->motion->velocity : Vec2{});
        launch.isEmerging = true;
    }
    else
        launch = FromLauncher(kind, order);

    const Vec2 start = launch.pose.position;
    if (const auto goal =
            Has(kToward) ? PlaceOf(Spec()[kToward], start, Owner().Dice()) : std::nullopt)
    {
        order.angleDegrees = DegreesOf(*goal - start);
        launch.angleDegrees = *order.angleDegrees + order.fanDegrees;
    }
    return launch;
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

Launch LaunchStep::FromPoint(std::size_t kind, const LaunchOrder& order, Vec2 point,
                             Vec2 course) const
{
    const Preset& preset = Tools().game.preset;
    const RoundPlan& plan = State().round.plan;

    Launch launch = RandomDisk(preset, kind, Owner().Dice());
    const float roundSpeed = Owner().Dice().Between(plan.rules->speed) * plan.speedFactor *
                             preset.disks[kind].speedFactor;
    launch.pose.position = point;
    launch.angleDegrees =
        order.angleDegrees.value_or(course == Vec2{} ? 90 : DegreesOf(course)) + order.fanDegrees;
    launch.speed = order.speed.value_or(std::min(roundSpeed, kTopSpeed));
    launch.parent = DiskId();
    return launch;
}

bool LaunchStep::HasParent() const
{
    return !Has(kFrom) && !IsPlaced() && DiskId() != ObjectId::None && !Owner().About().hasEscaped;
}

} // namespace ufo
