#pragma once

#include "model/object/GameObject.h"
#include "model/object/Sky.h"

#include <optional>
#include <vector>

namespace ufo {

/// Keeps out of the obstacles those disks that Box2D would not. Each call is about the way that a
/// disk has just come, and takes it and the obstacles for circles.
class ObstacleGuard
{
public:
    void NoteObstacles(const Sky& sky);
    /// For an emerging disk, which has no body yet. Returns where it struck, if it struck hard.
    std::optional<Vec2> Bounce(GameObject& disk) const;
    /// For a fast disk in a crowd too large for Box2D to look between its steps: where it went into
    /// an obstacle, deep enough for Box2D to find the contact.
    std::optional<Vec2> EntryOf(const GameObject& disk) const;

private:
    std::vector<const GameObject*> m_obstacles;
};

} // namespace ufo
