#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "engine/math/Vec2.h"
#include "engine/scene/ILifeCycle.h"

namespace ufo {

/// Moves whatever has a Motion: blows the wind, then has IFlight take a step.
class MotionSystem final : public IUpdate
{
public:
    MotionSystem(const GameContext& game, IFlight& flight) : m_game(game), m_flight(flight) {}

    void Update(float seconds) override;

private:
    void BlowWind(Vec2 change);

    GameContext m_game;
    IFlight& m_flight;
};

} // namespace ufo
