#pragma once

#include "engine/config/Key.h"

#include <span>

namespace ufo {

/// A rectangle of the desktop: where a window stands, or the part of a display that windows may
/// use.
struct WindowPlace
{
    int x = 0;
    int y = 0;
    int width = 1280;
    int height = 720;
    bool isMaximised = false; ///< If so, the rest is where it goes back to.

    bool operator==(const WindowPlace&) const = default;
};

Keys KeysOf(WindowPlace& place);

/// For a first window: 16:9, centred, and large enough to play in on any display.
WindowPlace FirstPlaceOn(const WindowPlace& display);

/// Moved and shrunk as little as it takes to lie on one display, title bar and all.
WindowPlace KeptOnScreen(WindowPlace place, std::span<const WindowPlace> displays);

} // namespace ufo
