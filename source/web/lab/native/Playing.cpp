// Plays a student's game in the page. A worker that loops hears no input, so `main` runs only up to
// its first picture. It is left standing there, and the page calls each later frame.
#include <SDL.h>

#include <cstdio>
#include <utility>

/// A stage has its own. A game on the engine has that of Looping.cpp.
bool Frame();

namespace {

SDL_Window* g_window = nullptr;
bool g_isInMain = false;
bool g_isSeen = true;

} // namespace

// The linker sends calls of F to __wrap_F, and ours of __real_F to F.
// NOLINTBEGIN(clang-diagnostic-reserved-*, readability-identifier-naming)
extern "C" {

int RunGuarded(int (*function)());
void Leave();
void page_show(const void* pixels, int width, int height);
void page_leave_main();

// What the compiler makes of the two forms of main.
[[gnu::weak]] int __original_main();
[[gnu::weak]] int __main_argc_argv(int count, char** words);

// What SDL's own drivers call.
int SDL_SendMouseMotion(SDL_Window* window, Uint32 mouse, int isRelative, int x, int y);
int SDL_SendMouseButton(SDL_Window* window, Uint32 mouse, Uint8 state, Uint8 button);
int SDL_SendKeyboardKey(Uint8 state, SDL_Scancode key);
void SDL_SetKeyboardFocus(SDL_Window* window);

decltype(SDL_RenderCopyF) __real_SDL_RenderCopyF;

int __wrap_SDL_RenderCopyF(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* part,
                           const SDL_FRect* box)
{
    return g_isSeen ? __real_SDL_RenderCopyF(renderer, texture, part, box) : 0;
}

void __wrap_SDL_RenderPresent(SDL_Renderer* renderer)
{
    SDL_RenderFlush(renderer);
    g_window = SDL_RenderGetWindow(renderer);
    const SDL_Surface* picture = SDL_GetWindowSurface(g_window);
    if (g_isSeen && picture != nullptr)
        page_show(picture->pixels, picture->w, picture->h);
    if (std::exchange(g_isInMain, false))
    {
        SDL_SetKeyboardFocus(g_window);
        page_leave_main();
        Leave();
    }
}

int Begin()
{
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    g_isInMain = true;
    return RunGuarded([] {
        char* noWords = nullptr;
        return __original_main != nullptr ? __original_main() : __main_argc_argv(0, &noWords);
    });
}

/// Returns whether the game goes on. A display that is faster than the real one has unseen frames.
int NextFrame(int isSeen)
{
    g_isSeen = isSeen != 0;
    return RunGuarded([] { return Frame() ? 1 : 0; });
}

void MovePointer(int x, int y)
{
    SDL_SendMouseMotion(g_window, 0, 0, x, y);
}

void SetButton(Uint8 button, Uint8 isDown)
{
    SDL_SendMouseButton(g_window, 0, isDown, button);
}

void SetKey(SDL_Scancode key, Uint8 isDown)
{
    SDL_SendKeyboardKey(isDown, key);
}
}
// NOLINTEND(clang-diagnostic-reserved-*, readability-identifier-naming)
