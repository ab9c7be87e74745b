#include "controller/flight/KinematicFlight.h"

#include "engine/math/Pose.h"
#include "model/object/Components.h"

namespace ufo {

void KinematicFlight::Step(float seconds)
{
    m_room.NoteMovement();
    for (GameObject* object : m_game.sky.Objects())
    {
        if (object->motion)
            object->Coast(m_game.preset.world.gravity, seconds);
    }
}

bool KinematicFlight::IsClear(const Circle& spot) const
{
    return m_room.IsClear(spot);
}

} // namespace ufo
