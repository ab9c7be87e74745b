// Stage 2: a click, a score, and text.
#include "Model.h"
#include "Screen.h"
#include <iostream>

constexpr Uint64 kStepMilliseconds = 5;
Screen g_screen;
Uint64 g_playedUntil = 0; // The time on the clock that the game has reached.
Disk g_disk;
float g_speed = 240;
int g_score = 0;

void Start() {
    g_screen.Open();
}

void Shoot(Vec2 point) {
    if (!g_disk.Contains(point))
        return;
    g_score += 10;
    g_speed += 40;
    g_disk = Disk();
}

void Update(float seconds) {
    g_disk.position.x += g_speed * seconds;
    if (g_disk.HasLeft())
        g_disk = Disk();
}

/// Input, then the steps that the clock has earned, then the picture. False means quit.
bool Frame() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
        if (event.type == SDL_MOUSEBUTTONDOWN)
            Shoot({float(event.button.x), float(event.button.y)});
    }
    if (SDL_GetTicks64() > g_playedUntil + 250) // After a stall, do not rush to catch up.
        g_playedUntil = SDL_GetTicks64();
    for (; g_playedUntil < SDL_GetTicks64(); g_playedUntil += kStepMilliseconds)
        Update(kStepMilliseconds / 1000.0F);

    g_screen.DrawSky();
    g_screen.DrawSaucer(g_disk.position, g_disk.size, g_disk.colour);
    g_screen.Write("Score " + std::to_string(g_score), {100, 30});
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
