// Stage 1: a window, a loop with a fixed step, and one saucer.
#define SDL_MAIN_HANDLED // Or on Windows, SDL would rename our main.
#include <SDL2/SDL.h>

constexpr Uint64 kStepMilliseconds = 5;

SDL_Renderer* g_renderer = nullptr;
SDL_Texture* g_sky = nullptr;
SDL_Texture* g_saucer = nullptr;
Uint64 g_playedUntil = 0; // The time on the clock that the game has reached.
float g_x = -60;          // The saucer's centre, in pixels from the left.

SDL_Texture* LoadPicture(const char* file) {
    SDL_Surface* pixels = SDL_LoadBMP(file);
    if (pixels == nullptr) {
        SDL_Log("cannot open %s: run the game in its own folder", file);
        exit(1);
    }
    SDL_Texture* picture = SDL_CreateTextureFromSurface(g_renderer, pixels);
    SDL_FreeSurface(pixels);
    return picture;
}

void Start() {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Window* window = SDL_CreateWindow("Hit UFO", 100, 100, 960, 540, 0);
    g_renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    g_sky = LoadPicture("sky.bmp");
    g_saucer = LoadPicture("saucer.bmp");
}

void Update(float seconds) {
    g_x += 240 * seconds;
    if (g_x > 1020)
        g_x = -60;
}

/// Input, then the steps that the clock has earned, then the picture. False means quit.
bool Frame() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
    }
    if (SDL_GetTicks64() > g_playedUntil + 250) // After a stall, do not rush to catch up.
        g_playedUntil = SDL_GetTicks64();
    for (; g_playedUntil < SDL_GetTicks64(); g_playedUntil += kStepMilliseconds)
        Update(kStepMilliseconds / 1000.0F);

    const SDL_FRect box = {g_x - 60, 190, 120, 60};
    SDL_RenderCopyF(g_renderer, g_sky, nullptr, nullptr);
    SDL_RenderCopyF(g_renderer, g_saucer, nullptr, &box);
    SDL_RenderPresent(g_renderer);
    return true;
}

int main() {
    Start();
    while (Frame())
        SDL_Delay(5); // A short rest, so that the loop does not take a whole processor.
    SDL_Quit();
}
