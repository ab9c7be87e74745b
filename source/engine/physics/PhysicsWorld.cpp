#include "engine/physics/PhysicsWorld.h"

#include "engine/physics/Box2dTypes.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

namespace ufo {

namespace {

ObjectId OwnerOf(b2Fixture& fixture)
{
    return static_cast<ObjectId>(fixture.GetBody()->GetUserData().pointer);
}

Vec2 PointOf(const b2Contact& contact)
{
    // A sensor's contact has no point of its own.
    if (contact.GetManifold()->pointCount == 0)
    {
        const b2Fixture& a = *contact.GetFixtureA();
        const b2Fixture& b = *contact.GetFixtureB();
        const bool isSmaller = a.GetAABB(0).GetPerimeter() < b.GetAABB(0).GetPerimeter();
        return FromBox2d((isSmaller ? a : b).GetBody()->GetPosition());
    }
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    return FromBox2d(manifold.points[0]);
}

std::vector<Vec2> OutlineOf(const b2Shape& shape)
{
    std::vector<Vec2> corners;
    if (shape.GetType() == b2Shape::e_polygon)
    {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        for (int i = 0; i < polygon.m_count; ++i)
            corners.push_back(FromBox2d(polygon.m_vertices[i]));
        return corners;
    }
    for (int degrees = 0; degrees < 360; degrees += 20)
        corners.push_back(Heading(static_cast<float>(degrees)) * shape.m_radius);
    return corners;
}

float BoundingRadiusOf(const b2Shape& shape)
{
    if (shape.GetType() != b2Shape::e_polygon)
        return shape.m_radius;
    const auto& polygon = static_cast<const b2PolygonShape&>(shape);
    float radius = 0;
    for (int i = 0; i < polygon.m_count; ++i)
        radius = std::max(radius, polygon.m_vertices[i].Length());
    return radius + shape.m_radius;
}

struct OverlapFinder final : b2QueryCallback
{
    bool ReportFixture(b2Fixture* fixture) override
    {
        b2Body& body = *fixture->GetBody();
        bool hasFound = false;
        if (body.GetType() == b2_dynamicBody)
            hasFound = countsMoving && !fixture->IsSensor() &&
                       circle.Overlaps(
                           {FromBox2d(body.GetPosition()), BoundingRadiusOf(*fixture->GetShape())});
        else if (body.GetType() == b2_kinematicBody && OwnerOf(*fixture) != apartFrom)
        {
            b2CircleShape shape;
            shape.m_radius = circle.radius;
            hasFound = b2TestOverlap(&shape, 0, fixture->GetShape(), 0,
                                     {ToBox2d(circle.centre), b2Rot(0)}, body.GetTransform());
        }
        if (hasFound)
            found = &body;
        return !hasFound;
    }

    Circle circle;
    bool countsMoving = true;
    ObjectId apartFrom = ObjectId::None;
    b2Body* found = nullptr;
};

struct BodyCounter final : b2QueryCallback
{
    bool ReportFixture(b2Fixture* /*fixture*/) override { return --countLeft >= 0; }

    int countLeft = 0;
};

} // namespace

class PhysicsWorld::Listener final : public b2ContactListener
{
public:
    void BeginContact(b2Contact* contact) override
    {
        b2Fixture* a = contact->GetFixtureA();
        b2Fixture* b = contact->GetFixtureB();
        if (a->GetBody()->GetType() != b2_dynamicBody)
            std::swap(a, b);
        begun.push_back({OwnerOf(*a), OwnerOf(*b), PointOf(*contact),
                         b->GetBody()->GetType() != b2_dynamicBody});
    }

    std::vector<Contact> begun;
};

PhysicsWorld::PhysicsWorld(Vec2 gravity)
    : m_listener(std::make_unique<Listener>()), m_world(std::make_unique<b2World>(ToBox2d(gravity)))
{
    constexpr std::size_t kUsualContacts = 256;
    m_listener->begun.reserve(kUsualContacts);
    m_world->SetContactListener(m_listener.get());
    m_world->SetAllowSleeping(false);
}

PhysicsWorld::~PhysicsWorld() = default;

std::span<const Contact> PhysicsWorld::Step(float seconds)
{
    constexpr int kVelocityIterations = 8;
    constexpr int kPositionIterations = 3;
    m_listener->begun.clear();
    m_world->SetContinuousPhysics(m_hasFixedBody &&
                                  m_world->GetContactCount() <= m_mostContinuousContacts);
    m_world->Step(seconds, kVelocityIterations, kPositionIterations);
    return m_listener->begun;
}

bool PhysicsWorld::WasContinuous() const
{
    return m_world->GetContinuousPhysics();
}

bool PhysicsWorld::IsClear(const Circle& circle) const
{
    OverlapFinder finder;
    finder.circle = circle;
    const b2AABB area = ToBox2d(circle.Bounds().Grown(circle.radius));
    // Two spots may share an entry. That is harmless: the suspect gets the search's own tests.
    b2Body*& suspect =
        m_lastInTheWay[std::hash<float>()(circle.centre.x + circle.centre.y) % kRememberedSpots];
    if (suspect != nullptr && suspect->IsEnabled() &&
        b2TestOverlap(area, suspect->GetFixtureList()->GetAABB(0)))
        finder.ReportFixture(suspect->GetFixtureList());
    if (finder.found == nullptr)
        m_world->QueryAABB(&finder, area);
    suspect = finder.found;
    return finder.found == nullptr;
}

bool PhysicsWorld::TouchesKinematic(const Circle& circle, ObjectId apartFrom) const
{
    OverlapFinder finder;
    finder.circle = circle;
    finder.countsMoving = false;
    finder.apartFrom = apartFrom;
    m_world->QueryAABB(&finder, ToBox2d(circle.Bounds()));
    return finder.found != nullptr;
}

bool PhysicsWorld::HasMoreThan(int count, const Box& area) const
{
    BodyCounter counter;
    counter.countLeft = count;
    m_world->QueryAABB(&counter, ToBox2d(area));
    return counter.countLeft < 0;
}

std::vector<std::vector<Vec2>> PhysicsWorld::ShapeOutlines() const
{
    std::vector<std::vector<Vec2>> outlines;
    for (const b2Body* body = m_world->GetBodyList(); body != nullptr; body = body->GetNext())
    {
        if (!body->IsEnabled())
            continue;
        for (Vec2& corner : outlines.emplace_back(OutlineOf(*body->GetFixtureList()->GetShape())))
            corner = FromBox2d(body->GetWorldPoint(ToBox2d(corner)));
    }
    return outlines;
}

std::vector<Vec2> PhysicsWorld::TouchingPoints() const
{
    std::vector<Vec2> points;
    for (const b2Contact* contact = m_world->GetContactList(); contact != nullptr;
         contact = contact->GetNext())
    {
        if (contact->IsTouching())
            points.push_back(PointOf(*contact));
    }
    return points;
}

} // namespace ufo
