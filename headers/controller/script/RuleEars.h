#pragma once

#include "controller/extras/ExtrasContext.h"
#include "controller/script/RuleBook.h"
#include "engine/NonCopyable.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"

#include <array>
#include <optional>
#include <utility>

namespace ufo {

/// Passes the letters about disks and shots on to the RuleBook.
class RuleEars final : public IReceiver<DiskLaunched>,
                       public IReceiver<DiskHit>,
                       public IReceiver<DiskDented>,
                       public IReceiver<DiskEscaped>,
                       public IReceiver<DisksCollided>,
                       public IReceiver<ObstacleStruck>,
                       public IReceiver<DiskFreed>,
                       public IReceiver<ShotFired>,
                       public IReceiver<ShotMissed>,
                       public IReceiver<DiskGrabbed>,
                       public IReceiver<DiskDropped>,
                       public IReceiver<DiskTouched>,
                       NonCopyable
{
public:
    RuleEars(const ExtrasContext& game, RuleBook& rules)
        : m_game(game), m_rules(rules),
          m_subscriptions{
              game.mail.Subscribe<DiskLaunched>(*this),  game.mail.Subscribe<DiskHit>(*this),
              game.mail.Subscribe<DiskDented>(*this),    game.mail.Subscribe<DiskEscaped>(*this),
              game.mail.Subscribe<DisksCollided>(*this), game.mail.Subscribe<ObstacleStruck>(*this),
              game.mail.Subscribe<DiskFreed>(*this),     game.mail.Subscribe<ShotFired>(*this),
              game.mail.Subscribe<ShotMissed>(*this),    game.mail.Subscribe<DiskGrabbed>(*this),
              game.mail.Subscribe<DiskDropped>(*this),   game.mail.Subscribe<DiskTouched>(*this)}
    {}

    void Receive(const DiskLaunched& event) override
    {
        m_rules.Hear({When::Launched, {event.id, event.launch.kind}, event.launch.pose.position});
    }

    void Receive(const DiskHit& event) override
    {
        m_rules.Hear({.when = When::Hit,
                      .party = {event.id, event.kind},
                      .point = event.disk.centre,
                      .offCentreMetres = event.blow.offCentreMetres,
                      .cause = event.blow.cause});
    }

    void Receive(const DiskDented& event) override
    {
        Trigger trigger{When::Dented, m_rules.PartyOf(event.id), event.point};
        trigger.cause = event.blow.cause;
        const int armour = m_game.preset.disks[event.kind].armour;
        const auto shareOf = [armour](int layers) {
            return static_cast<float>(layers) / static_cast<float>(armour);
        };
        // The first dent passes every share above what it leaves. A new form has had none yet.
        if (trigger.party.subject == event.kind)
            trigger.armourLeft = {shareOf(event.layersLeft), event.layersLeft + 1 == armour
                                                                 ? 2
                                                                 : shareOf(event.layersLeft + 1)};
        m_rules.Hear(trigger);
    }

    void Receive(const DiskEscaped& event) override
    {
        m_rules.Hear({When::Escaped, {event.id, event.kind}, event.point});
    }

    void Receive(const DisksCollided& event) override
    {
        if (!m_rules.HasAny(When::Collided))
            return;
        m_rules.Hear({When::Collided, m_rules.PartyOf(event.a), event.point,
                      m_rules.PartyOf(event.b), IsThere(event.a) && IsThere(event.b)});
    }

    void Receive(const ObstacleStruck& event) override
    {
        m_rules.Hear({When::Collided, m_rules.PartyOf(event.id), event.point});
    }

    void Receive(const DiskGrabbed& event) override
    {
        m_rules.Hear({When::Grabbed, m_rules.PartyOf(event.id), event.point});
    }
    void Receive(const DiskDropped& event) override
    {
        m_rules.Hear({When::Dropped, m_rules.PartyOf(event.id), event.point});
    }
    void Receive(const DiskTouched& event) override
    {
        m_rules.Hear({.when = When::Touched,
                      .party = m_rules.PartyOf(event.id),
                      .point = event.point,
                      .offCentreMetres = event.offCentreMetres});
    }

    void Receive(const DiskFreed& event) override { m_rules.RemoveDisk(event.id); }

    void Receive(const ShotFired& event) override
    {
        m_lastShot = m_game.extras.lastShot = event.shot.centre;
        ++m_game.extras.shotsHeard;
        m_rules.Hear({When::Fired, {}, m_lastShot});
    }

    void Receive(const ShotMissed& event) override
    {
        m_rules.Hear({When::Missed, {}, event.point});
    }

    /// After the mail, so that rules hear what the last shell hit before they hear that it was the
    /// last.
    void CheckShells()
    {
        if (const std::optional<Vec2> shot = std::exchange(m_lastShot, std::nullopt);
            shot && !m_game.state.HasShell())
            m_rules.Hear({When::Empty, {}, shot});
    }

private:
    bool IsThere(ObjectId id) const
    {
        const GameObject* disk = m_game.sky.Find(id);
        return disk != nullptr && disk->IsTarget();
    }

    ExtrasContext m_game;
    RuleBook& m_rules;
    std::optional<Vec2> m_lastShot;
    std::array<Subscription, 12> m_subscriptions;
};

} // namespace ufo
