#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "engine/NonCopyable.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"
#include "engine/physics/PhysicsWorld.h"
#include "model/game/Events.h"
#include "model/object/GameObject.h"

#include <vector>

namespace ufo {

/// Owns the obstacles, and stands each round's in the sky. An obstacle is a GameObject with a
/// fixed body, and with no Motion and no DiskAttributes.
class ObstacleSystem final : public IReceiver<RoundStarted>, NonCopyable
{
public:
    ObstacleSystem(const GameContext& game, PhysicsWorld& physics, IFlight& flight);

    void Receive(const RoundStarted& event) override;

private:
    GameContext m_game;
    IFlight& m_flight;
    std::vector<GameObject> m_obstacles; ///< One for each in the preset.
    Subscription m_roundStarted;
};

} // namespace ufo
