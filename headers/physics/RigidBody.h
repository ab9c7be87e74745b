#pragma once

#include "engine/ObjectId.h"
#include "engine/Pinned.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "physics/PhysicsWorld.h"

#include <span>

class b2Body;

namespace ufo {

enum class BodyType
{
    Moving,
    Fixed
};

/// A convex polygon of up to eight corners inside the unit circle, or with none the circle itself.
struct BodyShape
{
    std::span<const Vec2> corners;
    float radiusMetres = 1;
    float bounce = 0;
    float gravityFactor = 1;
};

struct BodyState
{
    Pose pose;
    Vec2 velocity;
    float spinDegrees = 0; ///< Each second.
};

/// One Box2D body, made once and used for many lives. It begins disabled.
class RigidBody : Pinned
{
public:
    RigidBody(PhysicsWorld& world, BodyType type);
    ~RigidBody();

    /// Begins a new life. Every property is set anew: Box2D keeps them all while it is disabled.
    void Enable(ObjectId owner, const BodyShape& shape, const BodyState& state);
    void Disable();
    void SetVelocity(Vec2 velocity);

    bool IsEnabled() const;
    BodyState State() const;

private:
    void Reshape(const BodyShape& shape);

    b2Body* m_body;
};

} // namespace ufo
