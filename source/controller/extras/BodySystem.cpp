#include "controller/extras/BodySystem.h"

#include <algorithm>

namespace ufo {

BodySystem::BodySystem(const GameContext& game, IFlight& flight, StepLimits& limits)
    : m_game(game), m_flight(flight), m_limits(limits),
      m_hasDiskToTend(std::ranges::any_of(game.preset.disks, [](const DiskKind& kind) {
          return kind.drag > 0 || kind.facesCourse;
      }))
{}

void BodySystem::Update(float seconds)
{
    m_limits.CheckOverlaps();
    if (!m_hasDiskToTend)
        return;
    for (GameObject* disk : m_game.sky.Objects())
    {
        if (!disk->IsTarget())
            continue;
        if (disk->attributes->kind->drag > 0 && !disk->motion->isDriven)
            Drag(*disk, seconds * m_game.state.modifiers.timeScale);
        if (disk->attributes->kind->facesCourse)
            Face(*disk);
    }
}

void BodySystem::Drag(GameObject& disk, float seconds)
{
    const float kept = 1 - disk.attributes->kind->drag * seconds;
    m_flight.SetVelocity(disk, disk.motion->velocity * kept);
    m_flight.SetSpin(disk, disk.motion->spinDegrees * kept);
}

void BodySystem::Face(GameObject& disk)
{
    constexpr float kAtRest = 0.05F;
    m_flight.SetSpin(disk, 0);
    if (Length(disk.motion->velocity) > kAtRest)
        m_flight.SetPose(disk, {disk.Position(), DegreesOf(disk.motion->velocity) +
                                                     disk.attributes->kind->tiltDegrees.min});
}

} // namespace ufo
