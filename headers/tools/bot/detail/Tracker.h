#pragma once

#include "engine/math/Vec2.h"
#include "model/object/Sky.h"

#include <array>
#include <cstddef>

namespace ufo {

/// A hand is always a little behind the eye. So a bot aims where a disk would be, had it gone on as
/// it was going a moment ago, turn included: it leads a steady curve, and a sudden dart fools it.
class Tracker
{
public:
    /// Once a tick. It follows the oldest few disks that have a flight.
    void Watch(const Sky& sky, float worldSeconds);
    Vec2 Expected(const GameObject& disk, int lagTicks) const;

private:
    struct Sighting
    {
        ObjectId id = ObjectId::None;
        Vec2 position;
        Vec2 velocity;
    };

    struct Frame
    {
        float seconds = 0; ///< That the tick before it took, on the world's clock.
        std::array<Sighting, 16> sightings{};
    };

    const Frame& FrameAt(int ticksAgo) const;
    const Sighting* Find(ObjectId id, int ticksAgo) const;

    std::array<Frame, 32> m_frames{};
    std::size_t m_latest = 0;
};

} // namespace ufo
