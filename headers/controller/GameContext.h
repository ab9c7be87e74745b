#pragma once

#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/Sky.h"
#include "model/preset/Preset.h"

namespace ufo {

/// The model, as every controller is handed it.
struct GameContext
{
    const Preset& preset;
    GameState& state;
    Sky& sky;
    Mail& mail;
};

} // namespace ufo
