#include "controller/flight/KinematicFlight.h"

#include "engine/math/Pose.h"
#include "model/object/Components.h"

namespace ufo {

void KinematicFlight::Step(float seconds)
{
    m_room.NoteMovement();
    for (GameObject* object : m_game.sky.Objects())
    {
        if (!object->motion)
            continue;
        Motion& motion = *object->motion;
        const Pose pose =
            motion.Coast(object->transform.current, m_game.preset.world.gravity, seconds);
        object->transform.MoveTo(pose);
    }
}

bool KinematicFlight::IsClear(const Circle& spot) const
{
    return m_room.IsClear(spot);
}

} // namespace ufo
