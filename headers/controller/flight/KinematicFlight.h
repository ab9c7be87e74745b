#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/flight/detail/RoomFinder.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "model/object/GameObject.h"

namespace ufo {

/// IFlight by formula: the arcs that Box2D gives, with no collisions.
class KinematicFlight final : public IFlight
{
public:
    explicit KinematicFlight(const GameContext& game) : m_game(game) {}

    // Being in the sky is all that it takes.
    void Enter(GameObject& /*object*/) override {}
    void Leave(GameObject& /*object*/) override {}
    void SetVelocity(GameObject& object, Vec2 velocity) override
    {
        object.motion->velocity = velocity;
    }
    void Step(float seconds) override;
    bool IsClear(const Circle& spot) const override;

private:
    GameContext m_game;
    mutable RoomFinder m_room{m_game.sky};
};

} // namespace ufo
