#pragma once

#include "web/bridge/PageGame.h"

#include <nlohmann/json.hpp>

namespace ufo {

/// What the page is told after each frame. `Status` in game/bridge.ts is the other side.
nlohmann::json StatusOf(PageGame& game);

} // namespace ufo
