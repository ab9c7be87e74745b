#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/flight/detail/ObstacleGuard.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "engine/physics/PhysicsWorld.h"
#include "model/object/GameObject.h"

namespace ufo {

/// The adapter from IFlight to Box2D: disks arc, spin and knock each other off course.
class PhysicsFlight final : public IFlight
{
public:
    PhysicsFlight(const GameContext& game, PhysicsWorld& physics);

    void Enter(GameObject& object) override;
    void Leave(GameObject& object) override;
    void SetPose(GameObject& object, const Pose& pose) override;
    void SetVelocity(GameObject& object, Vec2 velocity) override;
    void SetSpin(GameObject& object, float degreesASecond) override;
    void SetGravityFactor(GameObject& object, float factor) override;
    void Resize(GameObject& object) override;
    void Step(float seconds) override;
    bool IsClear(const Circle& spot) const override { return m_physics.IsClear(spot); }
    bool IsCrowded(const Circle& spot, Vec2 velocity) const override;

private:
    void Announce(const Contact& contact);
    bool HasRoomFor(const GameObject& disk) const;
    void Emerge(GameObject& disk, float seconds);
    void UndoTunnels();

    GameContext m_game;
    PhysicsWorld& m_physics;
    ObstacleGuard m_guard;
};

} // namespace ufo
