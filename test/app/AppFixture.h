#pragma once

#include "app/App.h"
#include "app/Options.h"
#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameState.h"
#include "support/TestFiles.h"
#include "view/IAppAction.h"

#include <SDL.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>

namespace ufo {

/// The whole windowed game on SDL's dummy driver, with a player's folder of its own. Input goes
/// through SDL's event queue, in the coordinates of a window at half size.
struct AppFixture : testing::Test
{
    static constexpr float kWindowScale = 0.5F;

    AppFixture()
    {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("XDG_DATA_HOME", folder.Path().c_str(), 1);
        window.size = {640, 360};
        window.isMuted = true;
        game.seed = 1;
    }

    void Open(const std::string& preset)
    {
        app.reset();
        app.emplace(game, window).Manager().Open(preset);
        Frames(2);
    }

    void OpenText(const std::string& yaml) { Open(folder.Write("test.yaml", yaml)); }

    void Frames(int count, double seconds = 1.0 / 60)
    {
        for (int i = 0; i < count; ++i)
            app->RunFrame(seconds);
    }

    static void Mouse(Uint32 type, Vec2 screen)
    {
        SDL_Event event{type};
        const auto x = static_cast<int>(screen.x * kWindowScale);
        const auto y = static_cast<int>(screen.y * kWindowScale);
        if (type == SDL_MOUSEMOTION)
            event.motion = {type, 0, 0, 0, 0, x, y, 0, 0};
        else
            event.button = {type, 0, 0, 0, SDL_BUTTON_LEFT, 0, 1, 0, x, y};
        SDL_PushEvent(&event);
    }

    static void PushClick(Vec2 screen)
    {
        Mouse(SDL_MOUSEBUTTONDOWN, screen);
        Mouse(SDL_MOUSEBUTTONUP, screen);
    }

    static void PushKey(SDL_Keycode key)
    {
        SDL_Event event{SDL_KEYDOWN};
        event.key.keysym = {SDL_GetScancodeFromKey(key), key, 0, 0};
        SDL_PushEvent(&event);
    }

    static void PushWindowEvent(Uint8 what)
    {
        SDL_Event event{SDL_WINDOWEVENT};
        event.window.event = what;
        SDL_PushEvent(&event);
    }

    void Click(Vec2 screen)
    {
        PushClick(screen);
        Frames(1);
    }
    void Press(SDL_Keycode key)
    {
        PushKey(key);
        Frames(1);
    }

    const GameState& State() const { return app->Runner().Scene().View().state; }
    const ExtrasState& Extras() const { return app->Runner().Scene().View().extras; }
    const AppStatus& Status() { return app->Manager().Status(); }
    bool IsPaused() const { return app->Runner().Status().isPaused; }

    TempFolder folder;
    GameOptions game;
    WindowOptions window;
    std::optional<App> app;
};

constexpr Vec2 kOnlyCard{640, 690};

/// One still target in the middle of the screen for each round.
inline std::string StillTargets(int rounds, const std::string& rest = {})
{
    return fmt::format(
        "world: {{ gravity: 0 }}\ndisks: {{ a: {{ color: red, size: 4, points: 5, lifetime: 600 }} "
        "}}\nlaunchers: {{ a: {{ x: 0.5, y: 0.5, angle: 0 }} }}\nrounds: [{{ speed: 0, delay: 0, "
        "shells: 9 }}]\nrepeat: {{ times: {} }}\n{}",
        rounds - 1, rest);
}

} // namespace ufo
