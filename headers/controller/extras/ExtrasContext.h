#pragma once

#include "controller/GameContext.h"
#include "model/extras/ExtrasState.h"

namespace ufo {

/// The model, as cards, steps and rules are handed it.
struct ExtrasContext : GameContext
{
    ExtrasState& extras;
};

} // namespace ufo
