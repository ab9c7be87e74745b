#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/IDiskSender.h"
#include "controller/rules/detail/LaunchQueue.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/GameState.h"

#include <cstddef>
#include <memory>

namespace ufo {

/// Has the scene send each planned disk, when it is due and its spot is free.
class LaunchController final : public IUpdate
{
public:
    LaunchController(const GameContext& game, IFlight& flight, IDiskSender& scene)
        : m_game(game), m_flight(flight), m_scene(scene), m_queue(game)
    {}

    /// A whole volley, starting at that time on the world's clock.
    void PlanTrial(double dueSeconds) { m_queue.PlanTrial(dueSeconds); }
    /// As many as it takes to have `count` in flight or waiting.
    void TopUp(int count, double dueSeconds);
    void DropPlanned() { m_queue.DropPlanned(); }

    void Update(float seconds) override;

    /// In flight or waiting. The sky is clear at 0.
    std::size_t DisksLeft() const
    {
        return m_game.sky.VisitorCount() + m_game.state.pending.size();
    }

private:
    bool TryToLaunch(PendingLaunch& pending);
    bool IsClear(const Launch& launch) const;
    void LookElsewhere(PendingLaunch& pending);

    GameContext m_game;
    IFlight& m_flight;
    IDiskSender& m_scene;
    LaunchQueue m_queue;
    int m_retriesLeft = 0; ///< In this tick.
};

} // namespace ufo
