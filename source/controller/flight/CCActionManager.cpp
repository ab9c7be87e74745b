#include "controller/flight/CCActionManager.h"

#include "controller/flight/CCFlyAction.h"
#include "engine/scene/Singleton.h"
#include "model/game/Events.h"
#include "model/object/Components.h"
#include "model/object/DiskFactory.h"
#include "model/object/Sky.h"

#include <memory>

namespace ufo {

CCActionManager::CCActionManager(const GameContext& game, IFlight& flight, DamageController& damage,
                                 ScoreController& score)
    : m_game(game), m_flight(flight), m_damage(damage), m_score(score)
{
    Reserve(kUsualDisks);
    game.mail.ReserveSubscribers(kUsualDisks);
}

void CCActionManager::MoveDisk(GameObject& disk)
{
    // At once, not when the action starts: the next launch of this tick must find the spot taken.
    m_flight.Enter(disk);
    RunAction(disk.id, std::make_unique<CCFlyAction>(disk, m_game, m_damage), this);
}

void CCActionManager::Update(float seconds)
{
    UpdateActions(seconds * m_game.state.modifiers.timeScale);
}

void CCActionManager::SSActionEvent(SSAction& source, SSActionEventType type)
{
    // MoveDisk is the only one to name this callback, so the source is a CCFlyAction.
    GameObject& disk = static_cast<CCFlyAction&>(source).Disk();
    const DiskAttributes& attributes = *disk.attributes;
    if (type != SSActionEventType::Hit)
    {
        m_flight.Leave(disk);
        m_score.RecordEscape(disk);
        m_game.mail.Post(DiskEscaped{disk.id, attributes.kindIndex});
    }
    m_game.mail.Post(DiskFreed{disk.id, attributes.kindIndex, attributes.ticksInSight});
    Singleton<DiskFactory>::Instance().FreeDisk(disk);
}

} // namespace ufo
