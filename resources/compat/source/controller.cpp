#include "controller/TickCounter.h"
#include "controller/flight/CCFlyAction.h"
#include "controller/rules/LaunchController.h"
#include "model/object/DiskFactory.h"

#include <memory>

namespace ufo {

namespace {

class FactorySender final : public IDiskSender
{
public:
    explicit FactorySender(CCActionManager& actions) : m_actions(actions) {}

    GameObject& SendDisk(const Launch& launch) override
    {
        GameObject& disk = DiskFactory::Instance().GetDisk(launch);
        m_actions.MoveDisk(disk);
        return disk;
    }

private:
    CCActionManager& m_actions;
};

/// Takes the blasts that are posted to one disk's own address.
class BlastMailbox final : public IReceiver<BlastArrived>
{
public:
    BlastMailbox(GameObject& disk, Mail& mail, DamageController& damage)
        : m_disk(disk), m_damage(damage),
          m_subscription(mail.Subscribe<BlastArrived>(*this, disk.id))
    {}

    void Receive(const BlastArrived& blast) override
    {
        m_damage.Strike(m_disk, {.link = blast.link});
    }

private:
    GameObject& m_disk;
    DamageController& m_damage;
    Subscription m_subscription;
};

} // namespace

LaunchController::LaunchController(const GameContext& game, IFlight& flight,
                                   CCActionManager& actions)
    : m_game(game), m_flight(flight), m_ownSender(std::make_unique<FactorySender>(actions)),
      m_scene(*m_ownSender), m_queue(game)
{}

CCFlyAction::CCFlyAction(GameObject& disk, const GameContext& game, DamageController& damage)
    : CCFlyAction(disk, game.sky.Bounds(), damage.m_flight)
{
    m_mailbox = std::make_unique<BlastMailbox>(disk, game.mail, damage);
}

void CCFlyAction::Receive(const BlastArrived& blast)
{
    if (m_mailbox != nullptr)
        m_mailbox->Receive(blast);
}

void TickCounter::Receive(const GameOver& /*event*/)
{
    m_game.state.phase = GamePhase::Over;
}

} // namespace ufo
