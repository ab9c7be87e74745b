#include "controller/extras/KnockSystem.h"

#include "controller/rules/detail/LaunchQueue.h"

#include <algorithm>

namespace ufo {

KnockSystem::KnockSystem(const GameContext& game, IFlight& flight, DamageController& damage,
                         StepLimits& limits)
    : m_game(game), m_flight(flight), m_damage(damage),
      m_limits(limits), m_subscriptions{game.mail.Subscribe<DiskHit>(*this),
                                        game.mail.Subscribe<DiskDented>(*this),
                                        game.mail.Subscribe<DiskShielded>(*this),
                                        game.mail.Subscribe<DisksCollided>(*this)}
{}

void KnockSystem::Receive(const DiskHit& event)
{
    const DiskKind& kind = m_game.preset.disks[event.kind];
    if (kind.wreck.empty() || !m_limits.AllowDisks(kind.wreckMention.place, 1))
        return;

    // A wreck keeps little of its own way, so that a player can aim it. What a collision gave, it
    // keeps.
    const float kept = event.blow.cause == Cause::Collision ? 1 : 0.25F;
    const Vec2 velocity =
        UpTo(event.velocity * kept + event.blow.push * kind.knockSpeed, kTopSpeed);
    Launch wreck =
        RandomDisk(m_game.preset, kind.wreck.front().index, m_game.state.round.splitRandom);
    wreck.sizeMetres = kind.shape == Shape::Box ? kind.sizeMetres.max : 2 * event.disk.radius;
    wreck.pose = {event.disk.centre, event.degrees};
    wreck.speed = Length(velocity);
    wreck.angleDegrees = DegreesOf(velocity);
    wreck.parent = event.id;
    wreck.isPlaced = true;
    wreck.remains = Remains{event.kind, event.blow.link};
    LaunchQueue(m_game).Plan({wreck, m_game.state.worldSeconds});
}

void KnockSystem::Knock(ObjectId id, const Blow& blow)
{
    constexpr double kReelingSeconds = 0.6;
    GameObject* disk = m_game.sky.Find(id);
    if (disk == nullptr || !disk->IsTarget() || blow.push == Vec2{} ||
        disk->attributes->kind->knockSpeed == 0)
        return;
    const Vec2 velocity = disk->motion->velocity;
    m_flight.Push(*disk,
                  UpTo(velocity + blow.push * disk->attributes->kind->knockSpeed, kTopSpeed) -
                      velocity);
    disk->scripted->knockedUntilSeconds = m_game.state.worldSeconds + kReelingSeconds;
    disk->scripted->lastRammed = ObjectId::None;
}

void KnockSystem::Receive(const DisksCollided& event)
{
    GameObject* a = m_game.sky.Find(event.a);
    GameObject* b = m_game.sky.Find(event.b);
    // A step may have ended the game, and its score has been told.
    if (a == nullptr || b == nullptr || m_game.state.outcome != Outcome::Unfinished)
        return;
    Ram(*a, *b);
    Ram(*b, *a);
}

void KnockSystem::Ram(GameObject& rammer, GameObject& victim)
{
    if (!rammer.IsTarget() || !victim.IsEnemy() || rammer.attributes->kind->ramHits == 0)
        return;
    // Enemies jostle each other all the time. One that bounces on its victim strikes only once.
    ScriptState& state = *rammer.scripted;
    if ((rammer.IsEnemy() && m_game.state.worldSeconds > state.knockedUntilSeconds) ||
        std::exchange(state.lastRammed, victim.id) == victim.id)
        return;
    const Blow blow{.link = state.remains.value_or(Remains{}).link + 1, .cause = Cause::Collision};
    for (int hit = 0; hit < rammer.attributes->kind->ramHits; ++hit)
        m_damage.Strike(victim, blow);
}

} // namespace ufo
