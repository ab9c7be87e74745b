#include "controller/flight/PhysicsFlight.h"

#include "engine/physics/RigidBody.h"
#include "engine/platform/system/Prefetch.h"
#include "model/game/Events.h"
#include "model/object/Components.h"
#include "model/preset/Shape.h"

namespace ufo {

namespace {

BodyShape BodyShapeOf(const GameObject& object)
{
    const Collider& collider = object.collider;
    BodyShape shape{CornersOf(collider.shape), collider.radiusMetres, collider.bounce,
                    object.motion.value_or(Motion{}).gravityFactor};
    if (collider.shape == Shape::Box)
        shape.rectangleMetres = collider.boxMetres;
    if (object.attributes)
    {
        shape.friction = object.attributes->kind->friction;
        shape.massKilograms = object.attributes->kind->massKilograms;
        shape.isSensor = object.HasBody(Body::Sensor);
    }
    return shape;
}

/// For speed alone. An object must be in the cache before it can say where its body is.
void PrefetchAfter(GameObject* const& entry, std::span<GameObject* const> objects)
{
    if (objects.size() < kFewestToPrefetch)
        return;
    Prefetch<3>(&Ahead(objects, entry, 16)->transform);
    Prefetch<2>(Ahead(objects, entry, 8)->body->StateAddress());
}

} // namespace

PhysicsFlight::PhysicsFlight(const GameContext& game, PhysicsWorld& physics)
    : m_game(game), m_physics(physics)
{
    constexpr int kMostContinuousContacts = 2000;
    if (game.state.simulation.LimitsCrowds())
        physics.LimitContinuousPass(kMostContinuousContacts);
}

void PhysicsFlight::Enter(GameObject& object)
{
    // Box2D would fling apart two bodies that start inside each other.
    if (object.HasBody(Body::None) ||
        (object.collider.isEmerging && object.HasBody(Body::Free) && !HasRoomFor(object)))
        return;
    object.collider.isEmerging = false;

    const Motion motion = object.motion.value_or(Motion{});
    if (object.attributes)
        object.body->SetType(object.HasBody(Body::Fixed) ? BodyType::Kinematic : BodyType::Moving);
    object.body->Enable(object.id, BodyShapeOf(object),
                        {object.transform.current, motion.velocity, motion.spinDegrees});
}

void PhysicsFlight::Leave(GameObject& object)
{
    object.body->Disable();
}

void PhysicsFlight::SetPose(GameObject& object, const Pose& pose)
{
    object.transform.current = pose;
    object.body->SetPose(pose);
}

void PhysicsFlight::SetVelocity(GameObject& object, Vec2 velocity)
{
    object.motion->velocity = velocity;
    object.body->SetVelocity(velocity);
}

void PhysicsFlight::SetSpin(GameObject& object, float degreesASecond)
{
    object.motion->spinDegrees = degreesASecond;
    object.body->SetSpin(degreesASecond);
}

void PhysicsFlight::SetGravityFactor(GameObject& object, float factor)
{
    object.motion->gravityFactor = factor;
    object.body->SetGravityFactor(factor);
}

void PhysicsFlight::Resize(GameObject& object)
{
    if (object.body->IsEnabled())
        object.body->Resize(BodyShapeOf(object));
}

void PhysicsFlight::Step(float seconds)
{
    if (!m_game.preset.obstacles.empty() && m_game.state.simulation.KeepsSolidsSolid())
        m_guard.NoteObstacles(m_game.sky);
    for (const Contact& contact : m_physics.Step(seconds))
        Announce(contact);

    for (const auto& object : m_game.sky.Objects())
    {
        PrefetchAfter(object, m_game.sky.Objects());
        if (!object->motion)
            continue;
        if ((object->IsTarget() && object->collider.isEmerging) || object->HasBody(Body::None))
        {
            Emerge(*object, seconds);
            continue;
        }
        const BodyState body = object->body->State();
        object->transform.MoveTo({body.pose.position, body.pose.degrees}); // Quicker in parts.
        object->motion->velocity = body.velocity;
        object->motion->spinDegrees = body.spinDegrees;
    }
    if (!m_game.preset.obstacles.empty() && !m_physics.WasContinuous())
        UndoTunnels();
}

/// Until it is clear of the other disks it has no body, and flies by formula. Some never have one.
void PhysicsFlight::Emerge(GameObject& disk, float seconds)
{
    disk.transform.MoveTo(
        disk.motion->Coast(disk.transform.current, m_game.preset.world.gravity, seconds));
    if (disk.HasBody(Body::None))
        return;
    if (const std::optional<Vec2> struck = m_guard.Bounce(disk))
        m_game.mail.Post(ObstacleStruck{disk.id, *struck});
    Enter(disk);
}

void PhysicsFlight::UndoTunnels()
{
    for (GameObject* disk : m_game.sky.Objects())
    {
        if (const std::optional<Vec2> entry = disk->IsTarget() && disk->HasBody(Body::Free)
                                                  ? m_guard.EntryOf(*disk)
                                                  : std::nullopt)
            SetPose(*disk, {*entry, disk->transform.current.degrees});
    }
}

bool PhysicsFlight::IsCrowded(const Circle& spot, Vec2 velocity) const
{
    // Box2D keeps a contact for each pair whose paths, four ticks ahead, come near each other.
    constexpr float kSecondsAhead = 4 * kTickSeconds;
    constexpr int kMostNeighbours = 40;
    const Box path =
        spot.Bounds().Joined(Box::Around(spot.centre + velocity * kSecondsAhead, spot.radius));
    return m_game.sky.DiskCount() > kSmallestCrowd && m_game.state.simulation.LimitsCrowds() &&
           m_physics.HasMoreThan(kMostNeighbours, path);
}

void PhysicsFlight::Announce(const Contact& contact)
{
    if (contact.isWithFixedBody && !m_game.sky.Find(contact.b)->attributes)
        m_game.mail.Post(ObstacleStruck{contact.a, contact.point});
    else
        m_game.mail.Post(DisksCollided{contact.a, contact.b, contact.point});
}

bool PhysicsFlight::HasRoomFor(const GameObject& disk) const
{
    // Two that only just touch would collide as they part.
    const float hairMetres = m_game.state.simulation.KeepsSolidsSolid() ? 1e-4F : 0;
    const Circle spot{disk.Position(), disk.collider.radiusMetres + hairMetres};
    // At a wall it must be solid, room or no room.
    const ObjectId parent = disk.scripted ? disk.scripted->parent : ObjectId::None;
    return (IsClear(spot) || m_physics.TouchesKinematic(spot, parent)) &&
           !IsCrowded(spot, disk.motion->velocity);
}

} // namespace ufo
