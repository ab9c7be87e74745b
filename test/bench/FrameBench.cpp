#include "app/App.h"
#include "app/Library.h"
#include "app/Options.h"
#include "tools/bot/Bots.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <vector>

namespace ufo {

namespace {

/// Whole frames in a real 1280×720 window, from the start of arcade's frenzy to its end. The novice
/// bot lets the sky fill. It needs a display.
void BusyArcadeFrame(benchmark::State& state)
{
    constexpr int kFrenzy = 7;
    GameOptions game;
    game.seed = 1;
    game.bot = BotKind::Novice;
    WindowOptions window;
    window.isMuted = true;
    window.frames = 1;
    std::optional<App> app;
    try
    {
        app.emplace(game, window).Manager().Play(ReadPresetToPlay(game), kFrenzy);
    }
    catch (const std::runtime_error& error)
    {
        return state.SkipWithError(error.what());
    }

    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto frame : state)
    {
        const auto start = std::chrono::steady_clock::now();
        app->RunFrame(1.0 / 60);
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}

BENCHMARK(BusyArcadeFrame)->Iterations(1800)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace ufo
