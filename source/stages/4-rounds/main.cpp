// Stage 4: rounds of ten trials, each harder than the last.
#include "FirstController.h"
#include <iostream>

constexpr Uint64 kStepMilliseconds = 5;
Screen g_screen;
Uint64 g_playedUntil = 0; // The time on the clock that the game has reached.

void Start() {
    g_screen.Open();
    g_random.seed(unsigned(SDL_GetPerformanceCounter()));
    Director::Instance().LoadScene(std::make_unique<FirstController>());
}

/// Input, then the steps that the clock has earned, then the picture. False means quit.
bool Frame() {
    ISceneController& scene = Director::Instance().BeginFrame();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            g_screen.click = Vec2{float(event.button.x), float(event.button.y)};
            scene.OnGUI(g_screen);
            g_screen.click.reset();
        }
    }
    if (SDL_GetTicks64() > g_playedUntil + 250) // After a stall, do not rush to catch up.
        g_playedUntil = SDL_GetTicks64();
    for (; g_playedUntil < SDL_GetTicks64(); g_playedUntil += kStepMilliseconds)
        scene.Update(kStepMilliseconds / 1000.0F);

    scene.OnGUI(g_screen);
    g_screen.Show();
    return true;
}

int main() {
    try {
        Start();
        while (Frame())
            SDL_Delay(5); // A short rest, so that the loop does not take a whole processor.
        SDL_Quit();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
