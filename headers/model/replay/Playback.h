#pragma once

#include "model/game/IUserAction.h"
#include "model/replay/Timeline.h"

#include <optional>

namespace ufo {

/// How the GameRunner is moving through a game.
struct Playback
{
    /// Counts scenes. When it changes, whatever was remembered about the last one is void.
    int sceneNumber = 0;
    bool isPaused = false;
    float speed = 1;
    int blend = Aim::kFullBlend;   ///< Where between the last two ticks to draw.
    std::optional<int> seekTick{}; ///< While a jump is under way.
    bool wasTakenOver = false;     ///< A live command has dropped the rest of a recording.
    bool wasSteered = false;       ///< Rewound, stepped or slowed: not a fair run.
    Timeline timeline{};
};

} // namespace ufo
