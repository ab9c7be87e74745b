#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/ScoreController.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"
#include "engine/action/SSActionManager.h"
#include "engine/scene/ILifeCycle.h"
#include "model/object/GameObject.h"

#include <memory>

namespace ufo {

/// Runs a CCFlyAction for each disk, and is the callback that takes the disk back afterwards.
class CCActionManager final : public SSActionManager, public IActionCallback, public IUpdate
{
public:
    CCActionManager(const GameContext& game, IFlight& flight, ScoreController& score);

    /// Launches the disk at once. `steps` is any action, which runs inside the flight.
    void MoveDisk(GameObject& disk, std::unique_ptr<SSAction> steps = nullptr);

    void Update(float seconds) override;
    /// Frees the source's target, if that is a disk which is not flying. One that has Expired
    /// counts as escaped.
    void SSActionEvent(SSAction& source, SSActionEventType type) override;

private:
    GameContext m_game;
    IFlight& m_flight;
    ScoreController& m_score;
};

} // namespace ufo
