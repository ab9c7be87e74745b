// Gives a game on the engine the Frame that Playing.cpp calls.
#include "engine/platform/GameLoop.h"

#include <utility>

namespace {

ufo::GameLoop* g_loop = nullptr;
double g_lastFrameAt = 0;

} // namespace

bool Frame()
{
    const double now = ufo::Now();
    g_loop->RunFrame(now - std::exchange(g_lastFrameAt, now));
    return true;
}

/// The linker sends a call of GameLoop::Run here.
// NOLINTNEXTLINE(clang-diagnostic-reserved-*, readability-identifier-naming)
extern "C" void __wrap__ZN3ufo8GameLoop3RunEv(ufo::GameLoop* loop)
{
    g_loop = loop;
    g_lastFrameAt = ufo::Now();
    while (Frame())
    {}
}
