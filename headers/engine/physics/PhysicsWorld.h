#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/math/Box.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"

#include <array>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <vector>

class b2Body;
class b2World;

namespace ufo {

/// Two bodies that have begun to touch.
struct Contact
{
    ObjectId a = ObjectId::None;
    ObjectId b = ObjectId::None;
    Vec2 point;
    bool isWithFixedBody = false; ///< Fixed or Kinematic. If so, that one is `b`.
};

/// A Box2D world, in metres and seconds with y upwards. It must outlive its bodies.
/// A world remembers its history in ways that change results, so each game builds a new one.
class PhysicsWorld : NonCopyable
{
public:
    explicit PhysicsWorld(Vec2 gravity);
    ~PhysicsWorld();

    /// Returns the contacts that began. They are handed over after the step because Box2D aborts
    /// if a body is changed from inside one of its callbacks.
    std::span<const Contact> Step(float seconds);

    /// Whether the circle leaves every Moving body nearby the room to turn, and touches no
    /// Kinematic one. Sensors do not count.
    bool IsClear(const Circle& circle) const;
    bool TouchesKinematic(const Circle& circle, ObjectId apartFrom) const;

    /// Whether more bodies than that are in or near the area.
    bool HasMoreThan(int count, const Box& area) const;
    /// The pass that keeps bodies from tunnelling through fixed ones takes time by the square of
    /// the contacts. With more contacts than this, it is skipped.
    void LimitContinuousPass(int mostContacts) { m_mostContinuousContacts = mostContacts; }
    /// Whether the last step had that pass.
    bool WasContinuous() const;

    // What Box2D itself holds, for the inspector.
    std::vector<std::vector<Vec2>> ShapeOutlines() const;
    std::vector<Vec2> TouchingPoints() const;

private:
    friend class RigidBody;
    class Listener;

    std::unique_ptr<Listener> m_listener;
    std::unique_ptr<b2World> m_world;
    bool m_hasFixedBody = false;
    int m_mostContinuousContacts = std::numeric_limits<int>::max();
    /// For speed alone. IsClear is asked about one spot tick after tick, so it first tries the body
    /// that was last in the way there.
    static constexpr std::size_t kRememberedSpots = 1021;
    mutable std::array<b2Body*, kRememberedSpots> m_lastInTheWay{};
};

} // namespace ufo
