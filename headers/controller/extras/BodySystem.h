#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/step/StepLimits.h"
#include "engine/scene/ILifeCycle.h"

namespace ufo {

/// Readies the disks for the tick's movement: it slows those that have `drag`, turns those that
/// `face` their course, and has the overlaps counted.
class BodySystem final : public IUpdate
{
public:
    BodySystem(const GameContext& game, IFlight& flight, StepLimits& limits);

    bool HasDiskToTend() const { return m_hasDiskToTend; }
    void Update(float seconds) override;

private:
    void Drag(GameObject& disk, float seconds);
    void Face(GameObject& disk);

    GameContext m_game;
    IFlight& m_flight;
    StepLimits& m_limits;
    bool m_hasDiskToTend;
};

} // namespace ufo
