#include "platform/Input.h"

#include "engine/math/Vec2.h"

#include <SDL.h>

#include <memory>
#include <optional>
#include <utility>

namespace ufo {

namespace {

using InputKind = InputEvent::Kind;

KeyCode CodeOf(const SDL_Keysym& key)
{
    switch (key.sym)
    {
    case SDLK_ESCAPE: return KeyCode::Escape;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return (key.mod & KMOD_ALT) != 0 ? KeyCode::Fullscreen : KeyCode::Enter;
    case SDLK_SPACE: return KeyCode::Space;
    case SDLK_TAB: return KeyCode::Tab;
    case SDLK_UP: return KeyCode::Up;
    case SDLK_DOWN: return KeyCode::Down;
    case SDLK_LEFT: return KeyCode::Left;
    case SDLK_RIGHT: return KeyCode::Right;
    case SDLK_r: return KeyCode::Restart;
    case SDLK_p: return KeyCode::Pause;
    case SDLK_n: return KeyCode::NextEvent;
    case SDLK_i:
    case SDLK_F1: return KeyCode::Inspect;
    case SDLK_F11: return KeyCode::Fullscreen;
    default: return KeyCode::Other;
    }
}

std::optional<InputEvent> FromKey(const SDL_KeyboardEvent& event)
{
    const KeyCode code = CodeOf(event.keysym);
    const bool isArrow = code == KeyCode::Up || code == KeyCode::Down || code == KeyCode::Left ||
                         code == KeyCode::Right;
    if (event.repeat != 0 && !isArrow)
        return std::nullopt;
    // By place on the keyboard, since some layouts need Shift for digits. Both rows run 1 to 9, 0.
    for (const int first : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1})
    {
        if (const int place = event.keysym.scancode - first; place >= 0 && place < 10)
            return InputEvent{
                .kind = InputKind::Key, .key = KeyCode::Digit, .digit = (place + 1) % 10};
    }
    return InputEvent{.kind = InputKind::Key, .key = code};
}

std::optional<InputEvent> FromButton(const SDL_MouseButtonEvent& event, const Window& window)
{
    const Vec2 position = window.ToScreen(event.x, event.y);
    const bool isDown = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button == SDL_BUTTON_LEFT)
        return InputEvent{isDown ? InputKind::Press : InputKind::Release, position};
    if (event.button == SDL_BUTTON_RIGHT && isDown)
        return InputEvent{InputKind::RightPress, position};
    return std::nullopt;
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

std::optional<InputEvent> Translate(const SDL_Event& event, const Window& window)
{
    switch (event.type)
    {
    case SDL_QUIT: return InputEvent{InputKind::Quit};
    case SDL_WINDOWEVENT: return InputEvent{KindOf(event.window)};
    case SDL_MOUSEMOTION:
        return InputEvent{InputKind::Move, window.ToScreen(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return FromButton(event.button, window);
    case SDL_KEYDOWN: return FromKey(event.key);
    case SDL_DROPFILE:
    {
        const std::unique_ptr<char, decltype(&SDL_free)> file(event.drop.file, SDL_free);
        return InputEvent{.kind = InputKind::Drop, .droppedFile = file.get()};
    }
    default: return std::nullopt;
    }
}

} // namespace

void PollInput(const Window& window, std::vector<InputEvent>& events)
{
    events.clear();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
    {
        if (auto translated = Translate(event, window))
            events.push_back(std::move(*translated));
    }
}

void WaitForInput(double seconds)
{
    SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000));
}

} // namespace ufo
