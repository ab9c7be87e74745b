#include "controller/flight/MotionSystem.h"

#include "model/object/GameObject.h"

namespace ufo {

void MotionSystem::Update(float seconds)
{
    // A pile of disks that has stopped the game must not be stepped even once.
    if (m_game.state.fault)
        return;
    const float worldSeconds = seconds * m_game.state.modifiers.timeScale;
    if (const float wind = m_game.state.round.plan.rules->wind; wind != 0)
        BlowWind({wind * worldSeconds, 0});
    m_flight.Step(worldSeconds);
    m_game.sky.NoteMovement();
}

void MotionSystem::BlowWind(Vec2 change)
{
    for (GameObject* object : m_game.sky.Objects())
    {
        if (object->motion && !object->motion->isDriven)
            m_flight.Push(*object, change);
    }
}

} // namespace ufo
