#include "engine/physics/RigidBody.h"

#include "engine/physics/Box2dTypes.h"

#include <box2d/box2d.h>

#include <array>
#include <cstddef>

namespace ufo {

namespace {

/// In place where it can be. New fixtures drift apart in memory from their bodies, and in a large
/// swarm that slows every step.
template <typename Box2dShape>
void SetShape(b2Body& body, const Box2dShape& shape)
{
    b2Fixture* fixture = body.GetFixtureList();
    if (fixture != nullptr && fixture->GetType() == shape.GetType())
    {
        static_cast<Box2dShape&>(*fixture->GetShape()) = shape;
        return;
    }
    if (fixture != nullptr)
        body.DestroyFixture(fixture);
    body.CreateFixture(&shape, 1);
}

b2BodyType ToBox2d(BodyType type)
{
    switch (type)
    {
    case BodyType::Moving: break;
    case BodyType::Fixed: return b2_staticBody;
    case BodyType::Kinematic: return b2_kinematicBody;
    }
    return b2_dynamicBody;
}

} // namespace

RigidBody::RigidBody(PhysicsWorld& world, BodyType type) : m_world(world)
{
    b2BodyDef definition;
    definition.type = ToBox2d(type);
    definition.enabled = false;
    m_body = world.m_world->CreateBody(&definition);
    SetType(type);
}

RigidBody::~RigidBody()
{
    m_world.m_lastInTheWay.fill(nullptr); // It may point to this body.
    m_body->GetWorld()->DestroyBody(m_body);
}

void RigidBody::Enable(ObjectId owner, const BodyShape& shape, const BodyState& state)
{
    Reshape(shape);
    m_body->GetUserData().pointer = NumberOf(owner);
    SetPose(state.pose);
    m_body->SetLinearVelocity(ToBox2d(state.velocity));
    SetSpin(state.spinDegrees);
    SetGravityFactor(shape.gravityFactor);
    m_body->SetEnabled(true);
}

void RigidBody::Disable()
{
    m_body->SetEnabled(false);
}

void RigidBody::SetType(BodyType type)
{
    m_body->SetType(ToBox2d(type));
    if (type != BodyType::Moving)
        m_world.m_hasFixedBody = true;
}

void RigidBody::Resize(const BodyShape& shape)
{
    const BodyState state = State();
    Reshape(shape);
    SetVelocity(state.velocity);
    // So that Box2D files it anew, by its size.
    m_body->SetTransform(m_body->GetPosition(), m_body->GetAngle());
}

void RigidBody::SetPose(const Pose& pose)
{
    m_body->SetTransform(ToBox2d(pose.position), pose.degrees * kRadiansPerDegree);
}

void RigidBody::SetVelocity(Vec2 velocity)
{
    m_body->SetLinearVelocity(ToBox2d(velocity));
}

void RigidBody::SetSpin(float degreesASecond)
{
    m_body->SetAngularVelocity(degreesASecond * kRadiansPerDegree);
}

void RigidBody::SetGravityFactor(float factor)
{
    m_body->SetGravityScale(factor);
}

bool RigidBody::IsEnabled() const
{
    return m_body->IsEnabled();
}

BodyState RigidBody::State() const
{
    const b2Vec2& position = m_body->GetPosition();
    const b2Vec2& velocity = m_body->GetLinearVelocity();
    return {{{position.x, position.y}, m_body->GetAngle() / kRadiansPerDegree},
            {velocity.x, velocity.y},
            m_body->GetAngularVelocity() / kRadiansPerDegree};
}

void RigidBody::Reshape(const BodyShape& shape)
{
    if (shape.rectangleMetres)
    {
        b2PolygonShape rectangle;
        rectangle.SetAsBox(shape.rectangleMetres->x / 2, shape.rectangleMetres->y / 2);
        SetShape(*m_body, rectangle);
    }
    else if (shape.corners.empty())
    {
        b2CircleShape circle;
        circle.m_radius = shape.radiusMetres;
        SetShape(*m_body, circle);
    }
    else
    {
        std::array<b2Vec2, b2_maxPolygonVertices> corners{};
        for (std::size_t i = 0; i < shape.corners.size(); ++i)
            corners.at(i) = ToBox2d(shape.corners[i] * shape.radiusMetres);
        b2PolygonShape polygon;
        polygon.Set(corners.data(), static_cast<int>(shape.corners.size()));
        SetShape(*m_body, polygon);
    }
    b2Fixture& fixture = *m_body->GetFixtureList();
    fixture.SetRestitution(shape.bounce);
    fixture.SetFriction(shape.friction);
    fixture.SetSensor(shape.isSensor);
    fixture.SetDensity(1);
    m_body->ResetMassData();
    if (shape.massKilograms > 0 && m_body->GetMass() > 0)
    {
        fixture.SetDensity(shape.massKilograms / m_body->GetMass());
        m_body->ResetMassData();
    }

    // It spins about its origin, so that a free flight follows the same arc whatever its shape.
    const b2MassData mass{m_body->GetMass(), {0, 0}, m_body->GetInertia()};
    m_body->SetMassData(&mass);
}

} // namespace ufo
