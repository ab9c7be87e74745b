#include "engine/platform/Input.h"

#include "engine/gui/Canvas.h"
#include "engine/math/Vec2.h"

#include <SDL.h>

#include <cmath>
#include <memory>
#include <optional>
#include <utility>

namespace ufo {

namespace {

using InputKind = InputEvent::Kind;

KeyCode CodeOf(SDL_Scancode place)
{
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return static_cast<KeyCode>(static_cast<int>(KeyCode::A) + place - SDL_SCANCODE_A);
    switch (place)
    {
    case SDL_SCANCODE_ESCAPE: return KeyCode::Escape;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return KeyCode::Enter;
    case SDL_SCANCODE_SPACE: return KeyCode::Space;
    case SDL_SCANCODE_TAB: return KeyCode::Tab;
    case SDL_SCANCODE_UP: return KeyCode::Up;
    case SDL_SCANCODE_DOWN: return KeyCode::Down;
    case SDL_SCANCODE_LEFT: return KeyCode::Left;
    case SDL_SCANCODE_RIGHT: return KeyCode::Right;
    case SDL_SCANCODE_F1: return KeyCode::F1;
    case SDL_SCANCODE_F11: return KeyCode::Fullscreen;
    default: return KeyCode::Other;
    }
}

/// Nothing unless the key has an arrow on it.
std::optional<KeyCode> KeypadArrowAt(SDL_Scancode place)
{
    switch (place)
    {
    case SDL_SCANCODE_KP_8: return KeyCode::Up;
    case SDL_SCANCODE_KP_2: return KeyCode::Down;
    case SDL_SCANCODE_KP_4: return KeyCode::Left;
    case SDL_SCANCODE_KP_6: return KeyCode::Right;
    default: return std::nullopt;
    }
}

/// By the key's place and not its label, so that it works on every layout.
std::optional<InputEvent> FromKey(const SDL_KeyboardEvent& key)
{
    const bool isDown = key.type == SDL_KEYDOWN;
    InputEvent event{.kind = isDown ? InputKind::Key : InputKind::KeyUp,
                     .key = CodeOf(key.keysym.scancode)};
    if (isDown && event.key == KeyCode::Enter && (key.keysym.mod & KMOD_ALT) != 0)
        event.key = KeyCode::Fullscreen;
    // Both rows of digits run 1 to 9, 0.
    for (const int first : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1})
    {
        if (const int place = key.keysym.scancode - first; place >= 0 && place < 10)
            event = {.kind = event.kind,
                     .key = KeyCode::Digit,
                     .digit = key.repeat == 0 ? (place + 1) % 10 : 0};
    }
    if ((key.keysym.mod & KMOD_NUM) == 0)
        event.key = KeypadArrowAt(key.keysym.scancode).value_or(event.key);
    const bool isArrow = event.key >= KeyCode::Up && event.key <= KeyCode::Right;
    event.isShifted = (key.keysym.mod & KMOD_SHIFT) != 0;
    event.isRepeat = key.repeat != 0;
    return !event.isRepeat || isArrow ? std::optional(event) : std::nullopt;
}

std::optional<InputEvent> FromButton(const SDL_MouseButtonEvent& event, const Window& window)
{
    const Vec2 position = window.ToScreen(event.x, event.y);
    const bool isDown = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button == SDL_BUTTON_LEFT)
        return InputEvent{.kind = isDown ? InputKind::Press : InputKind::Release,
                          .position = position,
                          .isTouch = event.which == SDL_TOUCH_MOUSEID};
    if (event.button == SDL_BUTTON_RIGHT && isDown)
        return InputEvent{InputKind::RightPress, position};
    return std::nullopt;
}

std::optional<InputEvent> FromFinger(const SDL_TouchFingerEvent& event, const Window& window,
                                     std::int64_t& finger)
{
    // A touchpad moves the mouse, and has been heard as that.
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return std::nullopt;
    const Vec2 position = window.ShareToScreen({event.x, event.y});
    // A thumb that holds the phone by its margin does nothing.
    if (event.type == SDL_FINGERDOWN && kScreen.Contains(position))
        finger = event.fingerId;
    else if (event.type == SDL_FINGERDOWN || event.fingerId != finger)
        return std::nullopt;
    if (event.type == SDL_FINGERUP)
        finger = kNoFinger;
    return InputEvent{.kind = event.type == SDL_FINGERDOWN ? InputKind::Press
                              : event.type == SDL_FINGERUP ? InputKind::Release
                                                           : InputKind::Move,
                      .position = position,
                      .isTouch = true};
}

InputKind KindOf(const SDL_WindowEvent& event)
{
    switch (event.event)
    {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: return InputKind::FocusLost;
    case SDL_WINDOWEVENT_FOCUS_GAINED: return InputKind::FocusGained;
    default: return InputKind::Redraw;
    }
}

std::optional<InputEvent> Translate(const SDL_Event& event, const Window& window,
                                    std::int64_t& finger)
{
    switch (event.type)
    {
    case SDL_QUIT: return InputEvent{InputKind::Quit};
    case SDL_WINDOWEVENT: return InputEvent{KindOf(event.window)};
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: return InputEvent{InputKind::TexturesLost};
    case SDL_MOUSEMOTION:
        return InputEvent{InputKind::Move, window.ToScreen(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return FromButton(event.button, window);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return FromFinger(event.tfinger, window, finger);
    case SDL_KEYDOWN:
    case SDL_KEYUP: return FromKey(event.key);
    case SDL_DROPFILE:
    {
        const std::unique_ptr<char, decltype(&SDL_free)> file(event.drop.file, SDL_free);
        return InputEvent{.kind = InputKind::Drop, .droppedFile = file.get()};
    }
    default: return std::nullopt;
    }
}

} // namespace

void PollInput(const Window& window, std::vector<InputEvent>& events, std::int64_t& finger)
{
    events.clear();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
    {
        // On Windows, only a window that has the focus can turn a Chinese input method off.
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            SDL_StopTextInput();
        std::optional<InputEvent> translated = Translate(event, window, finger);
        // A finger comes from nowhere, and a mouse would have moved there first.
        if (translated && event.type == SDL_FINGERDOWN)
            events.push_back({InputKind::Move, translated->position});
        if (translated)
            events.push_back(std::move(*translated));
    }
}

void PostClick(const Window& window, Vec2 point)
{
    // ToScreen only moves and scales, so two points tell how to undo it.
    constexpr int kFar = 1000;
    const Vec2 origin = window.ToScreen(0, 0);
    const Vec2 place = (point - origin) * (kFar / (window.ToScreen(kFar, 0).x - origin.x));
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP);
    for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
    {
        SDL_Event event{type};
        event.button.button = SDL_BUTTON_LEFT;
        event.button.x = static_cast<int>(std::lround(place.x));
        event.button.y = static_cast<int>(std::lround(place.y));
        SDL_PushEvent(&event);
    }
}

void WaitForInput(double seconds)
{
    SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000));
}

} // namespace ufo
