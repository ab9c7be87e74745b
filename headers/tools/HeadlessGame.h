#pragma once

#include "controller/FirstController.h"
#include "controller/GameRunner.h"
#include "engine/physics/SpatialKind.h"
#include "engine/scene/Director.h"
#include "model/game/GameSetup.h"
#include "model/game/IPlayer.h"

#include <memory>

namespace ufo {

/// One game with no window, on the same Director, GameRunner and scene as any other.
class HeadlessGame
{
public:
    HeadlessGame(const GameSetup& setup, std::unique_ptr<IPlayer> player,
                 SpatialKind spatial = kDefaultSpatial);

    /// Ticks until the game is over, or has run that many ticks in all.
    void RunTo(int tick);

    GameRunner& Runner() { return m_runner; }
    FirstController& Scene() const { return m_runner.Scene(); }

private:
    Director m_director;
    GameRunner m_runner;
};

} // namespace ufo
