#include "app/App.h"
#include "app/Commands.h"
#include "app/Console.h"
#include "app/GameArchive.h"
#include "app/Library.h"
#include "app/Options.h"
#include "controller/card/EffectTable.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "model/game/GameSetup.h"
#include "model/preset/Preset.h"
#include "model/replay/Replay.h"
#include "storage/ReplayFile.h"
#include "storage/preset/PresetReader.h"
#include "tools/HeadlessGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"
#include "tools/report/BalanceChart.h"
#include "tools/report/BalanceReport.h"
#include "tools/report/BalanceStats.h"
#include "tools/report/JsonLines.h"

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

std::string DescribeDivergence(const std::string& file, const Replay& replay, int tick,
                               std::string_view severity)
{
    return fmt::format("{}: {}: the game differs from the recording at tick {} (recorded by "
                       "version {}; this is {})\n{}",
                       file, severity, tick, replay.gameVersion, GameVersion(),
                       replay.setup.simulation == kFirstSimulation
                           ? "      = simulation 1 is exact only with the C library that it was "
                             "recorded with, such as Debian 12's\n"
                           : "");
}

} // namespace

ExitCode RunMenu(const GameOptions& game, const WindowOptions& window)
{
    App app(game, window);
    app.Manager().ShowMenu();
    app.Run();
    return ExitCode::Success;
}

ExitCode RunPlay(const GameOptions& game, const WindowOptions& window)
{
    PresetFile file = ReadPresetToPlay(game);
    RefuseToOverwrite(file, window.screenshotFile);
    App app(game, window);
    app.Manager().Play(std::move(file), game.round);
    app.Run();
    return ExitCode::Success;
}

ExitCode RunSimulate(const GameOptions& game, const SimulateOptions& options)
{
    const PresetFile file = ReadPresetToPlay(game);
    RefuseToOverwrite(file, options.chartFile);
    const Preset& preset = *file.preset;
    const BotKind bot = game.bot.value_or(BotKind::Skilled);
    GameArchive archive(game);
    if (!options.chartFile.empty())
        OpenForWriting(Utf8Path(options.chartFile), std::ios::app);

    BalanceStats stats(preset);
    for (int i = 0; i < options.games; ++i)
    {
        const Seed seed = (game.seed.value_or(1) + i) % (static_cast<Seed>(kLargestWhole) + 1);
        HeadlessGame headless({preset, seed, {game.round}}, MakeBot(bot, seed), options.spatial);
        headless.Runner().SetObservers({&stats, archive.Trace()});
        headless.RunTo(options.mostTicks);

        stats.CloseGame(headless.Scene().View().state);
        archive.FlushTrace();
        if (i + 1 == options.games)
            archive.Record(headless.Runner().Recording());
        if (options.printsJson)
            Print(SummaryLine(headless.Scene().View()));
        else
            ShowProgress(i + 1, options.games);
    }

    const std::string_view botName = kBotNames[static_cast<std::size_t>(bot)];
    if (!options.chartFile.empty())
        WriteFile(Utf8Path(options.chartFile), BalanceChart(preset, stats, botName));
    if (!options.printsJson)
        Print(BalanceReport(preset, stats, botName));
    return ExitCode::Success;
}

ExitCode RunReplay(const std::string& file, const WindowOptions& window)
{
    const Replay replay = ReadReplay(Utf8Path(file), AllEffects());
    Print(fmt::format("{}: recorded by {}\n", file, DescribeResult(replay)));
    const ReplayVerdict verdict = CheckReplay(replay);
    if (verdict.divergedAtTick)
        Tell(DescribeDivergence(file, replay, *verdict.divergedAtTick, "warning"));

    App app({}, window);
    app.Manager().Watch(replay, verdict);
    app.Run();
    return ExitCode::Success;
}

ExitCode RunVerify(const std::string& file)
{
    const Replay replay = ReadReplay(Utf8Path(file), AllEffects());
    Print(fmt::format("{}: recorded by {}\n", file, DescribeResult(replay)));
    if (const std::optional<int> tick = CheckReplay(replay).divergedAtTick)
    {
        Tell(DescribeDivergence(file, replay, *tick, "error"));
        return ExitCode::BadInput;
    }
    Print(fmt::format("{}: verified\n", file));
    return ExitCode::Success;
}

} // namespace ufo
