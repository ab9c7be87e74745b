// For `./run stage N --display HZ`: makes the stage's window behave as a slower or a faster
// display.
#include <SDL2/SDL_render.h>

#include <chrono>
#include <thread>

// NOLINTBEGIN(clang-diagnostic-reserved-*, readability-identifier-naming)
extern "C" decltype(SDL_RenderPresent) __real_SDL_RenderPresent;

extern "C" void __wrap_SDL_RenderPresent(SDL_Renderer* renderer)
{
    static auto shownAt = std::chrono::steady_clock::now();
    std::this_thread::sleep_until(shownAt + std::chrono::microseconds(1000000 / DISPLAY_HZ));
    shownAt = std::chrono::steady_clock::now();
    __real_SDL_RenderPresent(renderer);
}
// NOLINTEND(clang-diagnostic-reserved-*, readability-identifier-naming)
