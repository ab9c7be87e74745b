#include "app/App.h"
#include "app/Library.h"
#include "app/Options.h"
#include "support/TestFiles.h"
#include "tools/bot/Bots.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <thread>
#include <vector>

namespace ufo {

namespace {

WindowOptions Unpaced()
{
    WindowOptions window;
    window.isMuted = true;
    window.frames = 1;
    return window;
}

/// Whole frames in a real 1280×720 window, from the start of a round.
void TimeFrames(benchmark::State& state, const std::string& preset, int round, BotKind bot)
{
    GameOptions game;
    game.preset = preset;
    game.seed = 1;
    game.bot = bot;
    App app(game, Unpaced());
    app.Manager().Play(ReadPresetToPlay(game), round);

    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto frame : state)
    {
        const auto start = std::chrono::steady_clock::now();
        app.RunFrame(1.0 / 60);
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}

/// The frenzy. The novice bot lets the sky fill.
void BusyArcadeFrame(benchmark::State& state)
{
    TimeFrames(state, "arcade", 7, BotKind::Novice);
}

/// The argument is the round.
void BusyInvasionFrame(benchmark::State& state)
{
    TimeFrames(state, "invasion", static_cast<int>(state.range(0)), BotKind::Good);
}

BENCHMARK(BusyArcadeFrame)->Iterations(1800)->Unit(benchmark::kMillisecond);
BENCHMARK(BusyInvasionFrame)->DenseRange(4, 12)->Iterations(1800)->Unit(benchmark::kMillisecond);

/// From saving a preset of invasion's size to the end of the first frame that shows it, at 60
/// frames a second.
void SaveToPicture(benchmark::State& state)
{
    constexpr std::chrono::duration<double> kFrame(1.0 / 60);
    const TempFolder folder;
    App app({}, Unpaced());
    app.Manager().Open(folder.Write("edited.yaml", "extends: invasion").string());
    const auto runFrame = [&] {
        const auto end = std::chrono::steady_clock::now() + kFrame;
        app.RunFrame(kFrame.count());
        std::this_thread::sleep_until(end);
    };

    runFrame();
    int laps = 0;
    for ([[maybe_unused]] const auto save : state)
    {
        folder.Write("edited.yaml",
                     fmt::format("extends: invasion\nrepeat: {{ times: {} }}", ++laps));
        while (app.Runner().Scene().View().preset.repeat.times != laps)
            runFrame();
    }
}

BENCHMARK(SaveToPicture)->Iterations(9)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

} // namespace ufo
