#include "controller/flight/detail/ObstacleGuard.h"

#include <algorithm>
#include <cmath>

namespace ufo {

namespace {

/// Where the disk's centre first came into the circle, if it began outside.
std::optional<Vec2> Crossing(const GameObject& disk, const Circle& circle)
{
    const Vec2 from = disk.transform.previous.position;
    const Vec2 way = disk.Position() - from;
    const Vec2 ahead = circle.centre - from;
    const float length = Length(way);
    if (length <= disk.collider.radiusMetres / 2)
        return std::nullopt;
    const float along = (ahead.x * way.x + ahead.y * way.y) / length;
    const float aside = (ahead.x * way.y - ahead.y * way.x) / length;
    if (std::abs(aside) >= circle.radius)
        return std::nullopt;
    const float entry = along - std::sqrt(circle.radius * circle.radius - aside * aside);
    return entry > 0 && entry < length ? std::optional(from + way * (entry / length))
                                       : std::nullopt;
}

} // namespace

void ObstacleGuard::NoteObstacles(const Sky& sky)
{
    m_obstacles.clear();
    m_obstacles.reserve(kUsualDisks);
    for (const GameObject* object : sky.Objects())
    {
        if (!object->motion)
            m_obstacles.push_back(object);
    }
}

std::optional<Vec2> ObstacleGuard::Bounce(GameObject& disk) const
{
    constexpr float kLeastBouncingSpeed = 1; // As in Box2D.
    std::optional<Vec2> struck;
    for (const GameObject* obstacle : m_obstacles)
    {
        const Circle reach{obstacle->Position(),
                           obstacle->collider.radiusMetres + disk.collider.radiusMetres};
        const std::optional<Vec2> crossing = Crossing(disk, reach);
        const Vec2 gap = crossing.value_or(disk.Position()) - reach.centre;
        if (!crossing && Length(gap) >= reach.radius)
            continue;

        const Vec2 outwards = Length(gap) > 0 ? gap * (1 / Length(gap)) : Vec2{0, 1};
        disk.transform.current.position = reach.centre + outwards * reach.radius;
        Vec2& velocity = disk.motion->velocity;
        const float speed = std::max(0.0F, -(velocity.x * outwards.x + velocity.y * outwards.y));
        const bool isHard = speed > kLeastBouncingSpeed;
        const float bounce = isHard ? std::max(disk.collider.bounce, obstacle->collider.bounce) : 0;
        velocity = velocity + outwards * (speed * (1 + bounce));
        if (isHard)
            struck = reach.centre + outwards * obstacle->collider.radiusMetres;
    }
    return struck;
}

std::optional<Vec2> ObstacleGuard::EntryOf(const GameObject& disk) const
{
    for (const GameObject* obstacle : m_obstacles)
    {
        const float reach = obstacle->collider.radiusMetres + disk.collider.radiusMetres / 4;
        if (const std::optional<Vec2> crossing = Crossing(disk, {obstacle->Position(), reach}))
            return crossing;
    }
    return std::nullopt;
}

} // namespace ufo
