#pragma once

#include "engine/math/Circle.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "model/object/GameObject.h"

#include <cstddef>
#include <memory>

namespace ufo {

class PhysicsWorld;
struct GameContext;

/// A sky of fewer disks cannot make the ticks crawl, however they lie.
constexpr std::size_t kSmallestCrowd = 500;

/// How objects move. The game speaks only this language; one adapter translates it for Box2D, and
/// another works it out by formula.
class IFlight
{
public:
    virtual ~IFlight() = default;

    /// The object starts to take part, as its components describe it.
    virtual void Enter(GameObject& object) = 0;
    virtual void Leave(GameObject& object) = 0;
    /// Puts it there at once, whatever is in the way.
    virtual void SetPose(GameObject& object, const Pose& pose) { object.transform.current = pose; }
    virtual void SetVelocity(GameObject& object, Vec2 velocity) = 0;
    virtual void SetSpin(GameObject& object, float degreesASecond)
    {
        object.motion->spinDegrees = degreesASecond;
    }
    virtual void SetGravityFactor(GameObject& object, float factor)
    {
        object.motion->gravityFactor = factor;
    }
    /// After its Collider's size has changed.
    virtual void Resize(GameObject& /*object*/) {}

    /// Moves everything, and leaves the result in each object's Transform and Motion.
    virtual void Step(float seconds) = 0;
    /// Whether a disk could start here without being inside another.
    virtual bool IsClear(const Circle& spot) const = 0;
    /// Whether a disk that started here would have so many others ahead that ticks would crawl.
    virtual bool IsCrowded(const Circle& /*spot*/, Vec2 /*velocity*/) const { return false; }

    /// For a disk whose place or shape has changed at a stroke.
    void Reenter(GameObject& disk)
    {
        Leave(disk);
        Enter(disk);
    }

    void Push(GameObject& object, Vec2 change)
    {
        if (!object.HasBody(Body::Fixed))
            SetVelocity(object, object.motion->velocity + change);
    }
};

/// The adapter that the preset asks for.
std::unique_ptr<IFlight> MakeFlight(const GameContext& game, PhysicsWorld& physics);

} // namespace ufo
