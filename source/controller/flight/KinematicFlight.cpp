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
        // Velocity first and then position, as Box2D does it, so that the arcs agree.
        Motion& motion = *object->motion;
        motion.velocity.y -= m_game.preset.world.gravity * motion.gravityFactor * seconds;
        Pose pose = object->transform.current;
        pose.position = pose.position + motion.velocity * seconds;
        pose.degrees += motion.spinDegrees * seconds;
        object->transform.MoveTo(pose);
    }
}

bool KinematicFlight::IsClear(const Circle& spot) const
{
    return m_room.IsClear(spot);
}

} // namespace ufo
