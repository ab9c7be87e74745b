#pragma once

#include "engine/gui/InputEvent.h"
#include "engine/platform/Window.h"

#include <vector>

namespace ufo {

/// Replaces `events` with all that has happened since the last call, in order. It works from
/// SDL's events and not from its polled state, which misses a click made within one frame.
void PollInput(const Window& window, std::vector<InputEvent>& events);

/// Sleeps until there is input, or the time is up.
void WaitForInput(double seconds);

/// Puts a left click at that point of kScreen into SDL's queue, as the system would.
void PostClick(const Window& window, Vec2 point);

} // namespace ufo
