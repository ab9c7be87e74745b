#pragma once

#include "engine/gui/InputEvent.h"
#include "engine/platform/Window.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace ufo {

constexpr std::int64_t kNoFinger = std::numeric_limits<std::int64_t>::min();

/// Replaces `events` with all that has happened since the last call, in order. It works from
/// SDL's events and not from its polled state, which misses a click made within one frame.
/// Each finger presses as it lands. The latest is the pointer, and `finger` remembers which that
/// is.
void PollInput(const Window& window, std::vector<InputEvent>& events, std::int64_t& finger);

/// Sleeps until there is input, or the time is up.
void WaitForInput(double seconds);

/// Puts a left click at that point of kScreen into SDL's queue, as the system would.
void PostClick(const Window& window, Vec2 point);

} // namespace ufo
