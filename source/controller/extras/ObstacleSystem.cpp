#include "controller/extras/ObstacleSystem.h"

#include "engine/math/Box.h"
#include "engine/math/Pose.h"
#include "engine/physics/RigidBody.h"
#include "model/preset/Preset.h"
#include "model/preset/Shape.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

ObstacleSystem::ObstacleSystem(const GameContext& game, PhysicsWorld& physics, IFlight& flight)
    : m_game(game), m_flight(flight), m_obstacles(game.preset.obstacles.size()),
      m_roundStarted(game.mail.Subscribe<RoundStarted>(*this))
{
    const Box& field = game.sky.Bounds();
    for (std::size_t i = 0; i < m_obstacles.size(); ++i)
    {
        const ObstacleKind& kind = game.preset.obstacles[i];
        const Pose pose{{kind.place.x * field.Width(), kind.place.y * field.Height()}};
        m_obstacles[i].transform = {pose, pose};
        m_obstacles[i].collider = {Shape::Ball, kind.sizeMetres / 2, kind.bounce};
        m_obstacles[i].body.emplace(physics, BodyType::Fixed);
    }
}

void ObstacleSystem::Receive(const RoundStarted& /*event*/)
{
    const std::vector<Pick>& wanted = m_game.state.round.plan.rules->obstacles;
    for (std::size_t i = 0; i < m_obstacles.size(); ++i)
    {
        GameObject& obstacle = m_obstacles[i];
        const bool isWanted = std::ranges::count(wanted, i, &Pick::index) > 0;
        const bool isStanding = m_game.sky.Find(obstacle.id) != nullptr;
        if (isWanted && !isStanding)
        {
            m_game.sky.Add(obstacle);
            m_flight.Enter(obstacle);
        }
        else if (isStanding && !isWanted)
        {
            m_flight.Leave(obstacle);
            m_game.sky.Remove(obstacle);
        }
    }
}

} // namespace ufo
