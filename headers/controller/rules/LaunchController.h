#pragma once

#include "controller/GameContext.h"
#include "controller/flight/CCActionManager.h"
#include "controller/flight/IFlight.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/GameState.h"

#include <cstddef>

namespace ufo {

/// Plans launches ahead, which lets the view warn of them, and launches each when it is due and
/// its spot is free.
class LaunchController final : public IUpdate
{
public:
    LaunchController(const GameContext& game, IFlight& flight, CCActionManager& actions)
        : m_game(game), m_flight(flight), m_actions(actions)
    {}

    /// A whole volley, starting at that time on the world's clock.
    void PlanTrial(double dueSeconds);
    /// As many as it takes to have `count` in flight or waiting.
    void TopUp(int count, double dueSeconds);

    void Update(float seconds) override;

    /// In flight or waiting. The sky is clear at 0.
    std::size_t DisksLeft() const
    {
        return m_actions.RemainActionCount() + m_game.state.pending.size();
    }

private:
    void Plan(double dueSeconds);
    bool TryToLaunch(const PendingLaunch& pending);

    GameContext m_game;
    IFlight& m_flight;
    CCActionManager& m_actions;
};

} // namespace ufo
