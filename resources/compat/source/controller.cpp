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

} // namespace

LaunchController::LaunchController(const GameContext& game, IFlight& flight,
                                   CCActionManager& actions)
    : m_game(game), m_flight(flight), m_ownSender(std::make_unique<FactorySender>(actions)),
      m_scene(*m_ownSender), m_queue(game)
{}

CCFlyAction::CCFlyAction(GameObject& disk, const GameContext& game, DamageController& damage)
    : CCFlyAction(disk, game.sky.Bounds(), damage.m_flight)
{
    m_damage = &damage;
}

void CCFlyAction::Receive(const BlastArrived& blast)
{
    if (m_damage != nullptr)
        m_damage->Strike(m_disk, {.link = blast.link});
}

void TickCounter::Receive(const GameOver& /*event*/)
{
    m_game.state.phase = GamePhase::Over;
}

} // namespace ufo
