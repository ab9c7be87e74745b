#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/DamageController.h"
#include "controller/rules/ScoreController.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"
#include "engine/action/SSActionManager.h"
#include "engine/scene/ILifeCycle.h"
#include "model/object/GameObject.h"

#include <string_view>

namespace ufo {

/// Runs a CCFlyAction for each disk, and is the callback that takes the disk back afterwards.
class CCActionManager final : public SSActionManager, public IActionCallback, public IUpdate
{
public:
    CCActionManager(const GameContext& game, IFlight& flight, DamageController& damage,
                    ScoreController& score);

    void MoveDisk(GameObject& disk);

    void Update(float seconds) override;
    void SSActionEvent(SSAction& source, SSActionEventType type) override;
    std::string_view CallbackName() const override { return "CCActionManager"; }

private:
    GameContext m_game;
    IFlight& m_flight;
    DamageController& m_damage;
    ScoreController& m_score;
};

} // namespace ufo
