#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/GameState.h"

#include <cstddef>

namespace ufo {

/// What the LaunchController asks of the scene.
class IDiskSender
{
public:
    virtual ~IDiskSender() = default;

    /// Puts a disk into the air, as the launch describes it.
    virtual GameObject& SendDisk(const Launch& launch) = 0;
};

/// Has the scene send each planned disk, when it is due and its spot is free.
class LaunchController final : public IUpdate
{
public:
    LaunchController(const GameContext& game, IFlight& flight, IDiskSender& scene)
        : m_game(game), m_flight(flight), m_scene(scene)
    {}

    /// A whole volley, starting at that time on the world's clock.
    void PlanTrial(double dueSeconds);
    /// As many as it takes to have `count` in flight or waiting.
    void TopUp(int count, double dueSeconds);
    void DropPlanned();

    void Update(float seconds) override;

    /// In flight or waiting. The sky is clear at 0.
    std::size_t DisksLeft() const
    {
        return m_game.sky.VisitorCount() + m_game.state.pending.size();
    }

private:
    bool TryToLaunch(PendingLaunch& pending);
    bool IsClear(const Launch& launch) const;
    /// Returns whether the launch has been given another spot.
    bool LookElsewhere(PendingLaunch& pending);
    bool HasOnePlace(const PendingLaunch& pending) const;
    /// If so it goes though its spot is taken, and meets no disk until it is clear.
    bool HasWaitedEnough(const PendingLaunch& pending) const;

    GameContext m_game;
    IFlight& m_flight;
    IDiskSender& m_scene;
    int m_retriesLeft = 0; ///< In this tick.
};

} // namespace ufo
