#pragma once
#include "Flight.h"
#include <box2d/box2d.h>
#include <map>

/// The Adapter: it turns disks and pixels into Box2D's bodies and metres, and back.
class PhysicsFlight : public IFlight, public b2ContactListener {
public:
    PhysicsFlight() {
        b2EdgeShape line;
        line.SetTwoSided(ToMetres({-kWidth, kGroundY}), ToMetres({2 * kWidth, kGroundY}));
        const b2BodyDef fixed;
        m_ground = m_world.CreateBody(&fixed)->CreateFixture(&line, 0);
        m_world.SetContactListener(this);
    }

    void Enter(Disk& disk) override {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.position = ToMetres(disk.position);
        body.linearVelocity = ToMetres(disk.velocity);
        m_bodies[&disk] = m_world.CreateBody(&body);

        b2PolygonShape hull;
        hull.SetAsBox(0.45F * disk.size / kMetre, 0.2F * disk.size / kMetre); // Half of each side.
        m_bodies[&disk]->CreateFixture(&hull, 1)->SetRestitution(0.8F);
    }

    void Leave(Disk& disk) override {
        m_world.DestroyBody(m_bodies.at(&disk));
        m_bodies.erase(&disk);
    }

    void Step(float seconds) override {
        m_world.Step(seconds, 8, 3);
        for (auto [disk, body] : m_bodies)
            disk->position = {body->GetPosition().x * kMetre, body->GetPosition().y * kMetre};
    }

    /// Box2D calls this in the middle of its Step, when no body may be destroyed. So we only mark.
    void BeginContact(b2Contact* contact) override {
        for (auto [disk, body] : m_bodies) { // Of an edge and a polygon, the edge is always A.
            if (contact->GetFixtureA() == m_ground && contact->GetFixtureB()->GetBody() == body)
                disk->state = DiskState::Lost;
        }
    }

private:
    static constexpr float kMetre = 50; // In pixels.
    static b2Vec2 ToMetres(Vec2 pixels) { return {pixels.x / kMetre, pixels.y / kMetre}; }

    b2World m_world{ToMetres({0, kGravity})}; // It owns the bodies.
    b2Fixture* m_ground = nullptr;
    std::map<Disk*, b2Body*> m_bodies;
};
