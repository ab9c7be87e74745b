#pragma once

#include "controller/GameContext.h"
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
                       NonCopyable
{
public:
    RuleEars(const GameContext& game, RuleBook& rules)
        : m_game(game), m_rules(rules), m_subscriptions{game.mail.Subscribe<DiskLaunched>(*this),
                                                        game.mail.Subscribe<DiskHit>(*this),
                                                        game.mail.Subscribe<DiskDented>(*this),
                                                        game.mail.Subscribe<DiskEscaped>(*this),
                                                        game.mail.Subscribe<DisksCollided>(*this),
                                                        game.mail.Subscribe<ObstacleStruck>(*this),
                                                        game.mail.Subscribe<DiskFreed>(*this),
                                                        game.mail.Subscribe<ShotFired>(*this),
                                                        game.mail.Subscribe<ShotMissed>(*this),
                                                        game.mail.Subscribe<DiskGrabbed>(*this),
                                                        game.mail.Subscribe<DiskDropped>(*this)}
    {}

    void Receive(const DiskLaunched& event) override
    {
        m_rules.Hear({When::Launched, {event.id, event.launch.kind}, event.launch.pose.position});
    }

    void Receive(const DiskHit& event) override
    {
        m_rules.Hear({When::Hit, {event.id, event.kind}, event.disk.centre});
    }

    void Receive(const DiskDented& event) override
    {
        m_rules.Hear({When::Dented, m_rules.PartyOf(event.id), event.point});
    }

    void Receive(const DiskEscaped& event) override
    {
        m_rules.Hear({When::Escaped, {event.id, event.kind}, event.point});
    }

    void Receive(const DisksCollided& event) override
    {
        m_rules.Hear(
            {When::Collided, m_rules.PartyOf(event.a), event.point, m_rules.PartyOf(event.b)});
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
    void Receive(const DiskFreed& event) override { m_rules.RemoveDisk(event.id); }

    void Receive(const ShotFired& event) override
    {
        m_lastShot = event.shot.centre;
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
    GameContext m_game;
    RuleBook& m_rules;
    std::optional<Vec2> m_lastShot;
    std::array<Subscription, 11> m_subscriptions;
};

} // namespace ufo
