#include "app/App.h"
#include "app/Commands.h"
#include "app/Console.h"
#include "app/Library.h"
#include "app/Options.h"
#include "app/detail/OutputFiles.h"
#include "controller/step/StepTable.h"
#include "engine/config/Files.h"
#include "engine/config/Translation.h"
#include "model/game/GameSetup.h"
#include "model/replay/Replay.h"
#include "storage/ReplayFile.h"
#include "storage/preset/PresetReader.h"
#include "tools/ReplayCheck.h"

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
    return Tr("{}: {}: the game differs from the recording at tick {} (recorded by "
              "version {}; this is {})\n{}",
              file, severity, tick, replay.gameVersion, GameVersion(),
              !SimulationRules{replay.setup.simulation}.HasPortableTrigonometry()
                  ? Tr("      = simulation 1 is exact only with the C library that it was recorded "
                       "with, such as Debian 12's\n")
                  : "");
}

} // namespace

ExitCode RunMenu(const GameOptions& game, const WindowOptions& window)
{
    RefuseToDestroy({game.recordFile, game.traceFile, {}, window.screenshotFile});
    App app(game, window);
    app.Manager().ShowMenu();
    app.Run();
    return ExitCode::Success;
}

ExitCode RunPlay(const GameOptions& game, const WindowOptions& window)
{
    PresetFile file = ReadPresetToPlay(game);
    RefuseToOverwrite(file, window.screenshotFile);
    RefuseToDestroy({game.recordFile, game.traceFile, {}, window.screenshotFile});
    App app(game, window);
    app.Manager().Play(std::move(file), game.round);
    app.Run();
    return ExitCode::Success;
}

ExitCode RunReplay(const std::string& file, const WindowOptions& window)
{
    RefuseToDestroy({.screenshot = window.screenshotFile});
    const Replay replay = OpenReplay(file);
    Print(Tr("{}: recorded by {}\n", file, DescribeResult(replay)));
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
    const Replay replay = OpenReplay(file);
    Print(Tr("{}: recorded by {}\n", file, DescribeResult(replay)));
    if (const std::optional<int> tick = CheckReplay(replay).divergedAtTick)
    {
        Tell(DescribeDivergence(file, replay, *tick, "error"));
        return ExitCode::BadInput;
    }
    Print(Tr("{}: verified\n", file));
    return ExitCode::Success;
}

} // namespace ufo
