#include "controller/flight/CCActionManager.h"

#include "controller/flight/CCFlyAction.h"
#include "engine/scene/Singleton.h"
#include "model/game/Events.h"
#include "model/object/Components.h"
#include "model/object/DiskFactory.h"
#include "model/object/Sky.h"

#include <utility>

namespace ufo {

CCActionManager::CCActionManager(const GameContext& game, IFlight& flight, ScoreController& score)
    : m_game(game), m_flight(flight), m_score(score)
{
    Reserve(kUsualDisks);
}

void CCActionManager::MoveDisk(GameObject& disk, std::unique_ptr<SSAction> steps)
{
    auto fly = std::make_unique<CCFlyAction>(disk, m_game.sky.Bounds(), m_flight, std::move(steps));
    // Now, not at the next update: the next launch of this tick must find the spot taken.
    fly->Begin();
    RunAction(disk.id, std::move(fly), this);
}

void CCActionManager::Update(float seconds)
{
    UpdateActions(seconds * m_game.state.modifiers.timeScale);
}

void CCActionManager::SSActionEvent(SSAction& source, SSActionEventType type)
{
    GameObject* disk = m_game.sky.Find(source.Target());
    if (disk == nullptr || !disk->attributes || disk->attributes->isFlying)
        return;

    const DiskAttributes& attributes = *disk->attributes;
    // A hit was scored when it was struck.
    if (type == SSActionEventType::Expired)
    {
        m_score.RecordEscape(*disk);
        m_game.mail.Post(DiskEscaped{disk->id, attributes.kindIndex, disk->Position()});
    }
    m_game.mail.Post(DiskFreed{disk->id, attributes.kindIndex, attributes.ticksInSight});
    Singleton<DiskFactory>::Instance().FreeDisk(*disk);
}

} // namespace ufo
