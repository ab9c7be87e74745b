#include "tools/bot/detail/Tracker.h"

#include <algorithm>
#include <cmath>

namespace ufo {

void Tracker::Watch(const Sky& sky, float worldSeconds)
{
    m_latest = (m_latest + 1) % m_frames.size();
    Frame& frame = m_frames[m_latest] = {worldSeconds};
    std::size_t count = 0;
    for (const GameObject* disk : sky.Objects())
    {
        if (disk->IsEnemy() && !disk->attributes->kind->flight.empty())
            frame.sightings[count++] = {disk->id, disk->Position(), disk->motion->velocity};
        if (count == frame.sightings.size())
            return;
    }
}

Vec2 Tracker::Expected(const GameObject& disk, int lagTicks) const
{
    // More than this in a tick is a dart, and no curve to follow.
    constexpr float kSharpestTurnDegrees = 15;
    const Sighting* seen = Find(disk.id, lagTicks);
    const Sighting* before = Find(disk.id, lagTicks + 1);
    if (seen == nullptr || before == nullptr)
        return disk.Position();

    const float turn = ShorterWay(DegreesOf(seen->velocity) - DegreesOf(before->velocity));
    Vec2 position = seen->position;
    Vec2 velocity = seen->velocity;
    for (int ago = lagTicks - 1; ago >= 0; --ago)
    {
        position = position + velocity * FrameAt(ago).seconds;
        velocity = Rotated(velocity, std::abs(turn) > kSharpestTurnDegrees ? 0 : turn);
    }
    return position;
}

const Tracker::Frame& Tracker::FrameAt(int ticksAgo) const
{
    return m_frames[(m_latest + m_frames.size() - static_cast<std::size_t>(ticksAgo)) %
                    m_frames.size()];
}

const Tracker::Sighting* Tracker::Find(ObjectId id, int ticksAgo) const
{
    if (ticksAgo >= std::ssize(m_frames))
        return nullptr;
    const auto& sightings = FrameAt(ticksAgo).sightings;
    const auto found = std::ranges::find(sightings, id, &Sighting::id);
    return found != sightings.end() ? &*found : nullptr;
}

} // namespace ufo
