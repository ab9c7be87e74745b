#pragma once

#include "engine/math/Vec2.h"

#include <string>

namespace ufo {

/// A key, by its place on a US keyboard.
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
    Fullscreen, ///< F11, or Alt+Enter.
    F1,
    // clang-format off
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    // clang-format on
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
        Key, ///< It went down. An arrow repeats while it is held.
        FocusLost,
        FocusGained,
        Drop,
        Quit,
        KeyUp,
        TexturesLost ///< Direct3D drops them when the window changes its size or its display.
    };

    Kind kind = Kind::Redraw;
    Vec2 position{}; ///< On kScreen; outside it for a click beside the picture.
    KeyCode key = KeyCode::Other;
    int digit = 0; ///< Also for an arrow of the keypad, which has a number too.
    std::string droppedFile{};
    bool isRepeat = false;
    bool isShifted = false;
    bool isTouch = false; ///< Of a press or a release: a finger cannot hover.
};

} // namespace ufo
