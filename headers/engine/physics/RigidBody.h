#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "engine/physics/PhysicsWorld.h"

#include <optional>
#include <span>

class b2Body;

namespace ufo {

enum class BodyType
{
    Moving,   ///< Gravity and collisions move it.
    Fixed,    ///< Nothing moves it.
    Kinematic ///< It keeps the velocity that it is given, and shoves Moving bodies aside.
};

/// A circle, unless it has corners or a rectangle's size.
struct BodyShape
{
    std::span<const Vec2> corners{}; ///< Up to eight, convex, inside the unit circle.
    float radiusMetres = 1;
    float bounce = 0;
    float gravityFactor = 1;
    std::optional<Vec2> rectangleMetres{}; ///< Its width and height.
    float friction = 0.2F;
    float massKilograms = 0; ///< With 0, one for each square metre.
    bool isSensor = false;   ///< It makes contacts, and passes through.
};

struct BodyState
{
    Pose pose;
    Vec2 velocity;
    float spinDegrees = 0; ///< Each second.
};

/// One Box2D body, made once and used for many lives. It begins disabled.
class RigidBody : NonCopyable
{
public:
    RigidBody(PhysicsWorld& world, BodyType type);
    ~RigidBody();

    /// Begins a new life. Every property is set anew: Box2D keeps them all while it is disabled.
    void Enable(ObjectId owner, const BodyShape& shape, const BodyState& state);
    void Disable();
    /// Between lives.
    void SetType(BodyType type);
    /// What it touches goes on touching, with no new contact.
    void Resize(const BodyShape& shape);
    /// Puts it there at once, whatever is in the way.
    void SetPose(const Pose& pose);
    void SetVelocity(Vec2 velocity);
    void SetSpin(float degreesASecond);
    void SetGravityFactor(float factor);

    bool IsEnabled() const;
    BodyState State() const;
    /// For Prefetch: the memory that State reads.
    const void* StateAddress() const { return m_body; }

private:
    void Reshape(const BodyShape& shape);

    b2Body* m_body = nullptr;
    PhysicsWorld& m_world;
};

} // namespace ufo
