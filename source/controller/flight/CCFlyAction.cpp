#include "controller/flight/CCFlyAction.h"

#include "engine/action/IActionCallback.h"

namespace ufo {

CCFlyAction::CCFlyAction(GameObject& disk, const GameContext& game, DamageController& damage)
    : m_disk(disk), m_inSight(game.sky.Bounds().Grown(disk.collider.radiusMetres)),
      m_inPlay(m_inSight.Grown(disk.collider.radiusMetres)),
      m_secondsLeft(disk.attributes->kind->lifetimeSeconds), m_damage(damage),
      m_mailbox(game.mail.Subscribe<BlastArrived>(*this, "CCFlyAction", disk.id))
{}

void CCFlyAction::Receive(const BlastArrived& blast)
{
    m_damage.Strike(m_disk, {.link = blast.link});
}

void CCFlyAction::Update(float seconds)
{
    m_secondsLeft -= seconds;
    if (m_inSight.Contains(m_disk.Position()))
        ++m_disk.attributes->ticksInSight;

    if (m_disk.attributes->isDestroyed)
        Finish(SSActionEventType::Hit);
    // Collisions can stall a disk in mid-air, which would hold the trial open for ever.
    else if (HasLeft() || m_secondsLeft <= 0)
        Finish(SSActionEventType::Escaped);
}

bool CCFlyAction::HasLeft() const
{
    return m_disk.attributes->HasBeenSeen() && !m_inPlay.Contains(m_disk.Position());
}

} // namespace ufo
