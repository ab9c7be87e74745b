#pragma once

#include "engine/math/Vec2.h"

#include <string>

namespace ufo {

enum class KeyCode
{
    Other,
    Escape,
    Enter,
    Space,
    Tab,
    Up,
    Down,
    Left,
    Right,
    Digit,
    Restart,
    Pause,
    Inspect,
    Fullscreen,
    NextEvent
};

struct InputEvent
{
    enum class Kind
    {
        Redraw,
        Move,
        Press,
        Release,
        RightPress,
        Key,
        FocusLost,
        FocusGained,
        Drop,
        Quit
    };

    Kind kind = Kind::Redraw;
    Vec2 position{}; ///< On kScreen; outside it for a click beside the picture.
    KeyCode key = KeyCode::Other;
    int digit = 0;
    std::string droppedFile{};
};

} // namespace ufo
