#include "controller/step/StepLimits.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Translation.h"
#include "engine/platform/system/Prefetch.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace ufo {

namespace {

/// Quicker than std::floor, which must also serve numbers that no int can hold.
int FloorOf(float value)
{
    const auto whole = static_cast<int>(value);
    return value < static_cast<float>(whole) ? whole - 1 : whole;
}

/// Pairs of points in one cell of a grid.
bool HasMorePairsThan(std::size_t most, const std::vector<Vec2>& points, float side)
{
    const auto cellOf = [scale = 1 / side](Vec2 point) {
        return std::pair(FloorOf(point.x * scale), FloorOf(point.y * scale));
    };
    // A quick count first. It takes some cells for the same, so it can only be too high.
    std::array<unsigned, 1024> seen{};
    std::size_t pairs = 0;
    for (const Vec2 point : points)
    {
        const auto [x, y] = cellOf(point);
        pairs += seen[static_cast<std::size_t>(x + 37 * y) % seen.size()]++;
    }
    if (pairs <= most)
        return false;

    std::map<std::pair<int, int>, std::size_t> cells;
    pairs = 0;
    for (const Vec2 point : points)
        pairs += cells[cellOf(point)]++;
    return pairs > most;
}

/// Whether there are enough disks to pass the limit on pairs, and Box2D to be slowed by them.
bool CouldPile(const GameContext& game)
{
    const std::size_t count = game.sky.DiskCount();
    return count * count / 2 > StepLimits::kMostPiledPairs &&
           game.preset.world.motion == MotionMode::Physics;
}

std::string CauseOfPile()
{
    return Tr("disks that lie on each other pass the limit of {} pairs",
              StepLimits::kMostPiledPairs);
}

/// As Box2D files it: with a margin, and a few ticks of its way.
Box ReachOf(const GameObject& disk)
{
    const Box now = Box::Around(disk.Position(), disk.collider.radiusMetres + 0.1F);
    const Vec2 way = disk.motion.value_or(Motion{}).velocity * (4 * kTickSeconds);
    return now.Joined({now.min + way, now.max + way});
}

bool HasMoreOverlapsThan(std::size_t most, std::vector<Box>& boxes)
{
    std::ranges::sort(boxes, {}, [](const Box& box) { return box.min.x; });
    std::size_t pairs = 0;
    for (std::size_t i = 0; i < boxes.size() && pairs <= most; ++i)
    {
        for (std::size_t j = i + 1; j < boxes.size() && boxes[j].min.x <= boxes[i].max.x; ++j)
            pairs += boxes[i].Overlaps(boxes[j]) ? 1U : 0U;
    }
    return pairs > most;
}

} // namespace

bool StepLimits::AllowWork(const Place& place, std::size_t work)
{
    if (std::exchange(m_tick, m_game.state.tick) != m_game.state.tick)
        m_work = 0;
    m_work += work;
    if (m_work > kMostWorkATick)
        Stop(place, Tr("steps and rules pass the limit of {} in one tick", kMostWorkATick),
             "put a 'wait' into the loop, or lower its 'times'");
    if (m_heldCount > kMostHeld)
        Stop(place, Tr("the steps that are under way pass the limit of {}", kMostHeld),
             "let them end: give each 'repeat' in a rule its 'times'");
    return !IsStopped();
}

bool StepLimits::AllowSearch(const Place& place)
{
    constexpr std::size_t kDisksAStep = 16;
    return AllowWork(place, m_game.sky.DiskCount() / kDisksAStep);
}

bool StepLimits::AllowChain(const Place& place, int length)
{
    if (length > kLongestChain)
        Stop(place,
             Tr("rules that set each other off pass the limit of {} in a row", kLongestChain),
             "end the loop with an 'if', or put a 'wait' into it");
    return !IsStopped();
}

bool StepLimits::AllowDisks(const Place& place, std::size_t more)
{
    m_lastSource = &place;
    if (m_game.sky.DiskCount() + m_game.state.pending.size() + more > kMostDisksInFlight)
        Stop(place, Tr("the disks pass the limit of {} in flight", kMostDisksInFlight),
             "launch fewer, or wait until the sky is clear");
    return !IsStopped();
}

bool StepLimits::AllowEffect(const Place& place, std::size_t inForce)
{
    if (inForce >= kMostEffects)
        Stop(place, Tr("effects pass the limit of {} in force at once", kMostEffects),
             "start fewer, or shorten their 'seconds'");
    return !IsStopped();
}

void StepLimits::RecountDisks()
{
    if (m_lastSource != nullptr)
        AllowDisks(*m_lastSource, 0);
}

void StepLimits::CheckPiles()
{
    if (!CouldPile(m_game))
        return;
    const std::size_t count = m_game.sky.DiskCount();

    // Each disk is counted in the cell, about a disk wide, that it is about to be in.
    float side = 0.2F;
    const StepSpec* culprit = nullptr;
    const Box world = m_game.sky.Bounds().Grown(10000);
    const std::span<GameObject* const> objects = m_game.sky.Objects();
    m_points.clear();
    for (GameObject* const& disk : objects)
    {
        Prefetch<3>(&Ahead(objects, disk, 16)->transform);
        side += 2 * disk->collider.radiusMetres / static_cast<float>(count);
        if (!disk->IsTarget())
            continue;
        if (culprit == nullptr && !disk->attributes->kind->flight.empty())
            culprit = &disk->attributes->kind->flight.front();
        if (!disk->collider.isEmerging)
            m_points.push_back(
                world.Nearest(disk->Position() + disk->motion->velocity * kTickSeconds));
    }
    if (culprit != nullptr && HasMorePairsThan(kMostPiledPairs, m_points, side))
        Stop(culprit->mention.place, CauseOfPile(),
             "send them to different places, or set 'world.motion: kinematic'");
}

void StepLimits::CheckOverlaps()
{
    if (m_overlapSource == nullptr || !CouldPile(m_game))
        return;

    m_boxes.clear();
    for (const GameObject* disk : m_game.sky.Objects())
    {
        if (disk->body->IsEnabled())
            m_boxes.push_back(ReachOf(*disk));
    }
    if (HasMoreOverlapsThan(kMostPiledPairs, m_boxes))
        Stop(*m_overlapSource, CauseOfPile(), "spread them out, or give them 'body: none'");
}

void StepLimits::Stop(const Place& place, const std::string& cause, const std::string& fix)
{
    if (IsStopped())
        return;
    // A preset that was built in C++ has no file.
    m_game.state.fault = std::make_shared<Diagnostic>(Diagnostic{
        Severity::Error, place.file != nullptr ? place.ToLocation() : Location{Tr("the preset")},
        Tr("{}, so the game stops in round {}", cause, m_game.state.round.number),
        std::string(Translated(fix))});
}

} // namespace ufo
