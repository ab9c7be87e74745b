#include "app/Commands.h"
#include "app/Console.h"
#include "app/GameArchive.h"
#include "app/Library.h"
#include "app/Options.h"
#include "app/detail/OutputFiles.h"
#include "app/detail/SideBySide.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "storage/preset/PresetReader.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"
#include "tools/report/BalanceChart.h"
#include "tools/report/BalanceReport.h"
#include "tools/report/BalanceStats.h"
#include "tools/report/BotLimits.h"
#include "tools/report/JsonLines.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace ufo {

namespace {

/// One preset, or one for each value of the sweep. All are read before any is played.
std::vector<PresetFile> ReadVersions(const GameOptions& game, const std::optional<Sweep>& sweep)
{
    if (!sweep)
        return {ReadPresetToPlay(game)};
    std::vector<PresetFile> versions;
    for (const std::string& value : sweep->values)
    {
        GameOptions version = game;
        version.overrides.push_back(sweep->path + '=' + value);
        versions.push_back(ReadPresetToPlay(version));
    }
    return versions;
}

class Simulation
{
public:
    Simulation(const GameOptions& game, const SimulateOptions& options, std::size_t versions)
        : m_game(game), m_options(options), m_archive(game),
          m_gamesInAll(options.games * static_cast<int>(versions))
    {}

    BalanceStats Play(const Preset& preset, const std::optional<std::string>& sweepValue)
    {
        BalanceStats stats(preset);
        const bool isLastVersion = m_gamesPlayed + m_options.games == m_gamesInAll;
        const auto play = [&](int number) {
            return PlayOne(preset, number, sweepValue,
                           isLastVersion && number + 1 == m_options.games);
        };
        const auto take = [&](const Played& played) {
            if (played.replay)
                m_archive.Record(*played.replay);
            if (played.fault)
                throw InputError({*played.fault});
            stats.Add(played.stats);
            ++m_gamesPlayed;
            if (m_options.printsJson)
                Print(played.summary);
            else
                ShowProgress(m_gamesPlayed, m_gamesInAll);
        };

        // A trace is written while its game runs.
        const int jobs =
            m_options.jobs.value_or(static_cast<int>(std::thread::hardware_concurrency()));
        if (jobs > 1 && m_archive.Trace() == nullptr)
            SideBySide(m_options.games, jobs, play, take);
        else
        {
            for (int number = 0; number < m_options.games; ++number)
                take(play(number));
        }
        return stats;
    }

    BotKind Bot() const { return m_game.bot.value_or(BotKind::Skilled); }

private:
    struct Played
    {
        BalanceStats stats;
        std::string summary{};
        std::optional<Diagnostic> fault{};
        std::optional<Replay> replay{};
    };

    Played PlayOne(const Preset& preset, int number, const std::optional<std::string>& sweepValue,
                   bool isLast)
    {
        const Seed seed =
            (m_game.seed.value_or(1) + number) % (static_cast<Seed>(kLargestWhole) + 1);
        Played played{BalanceStats(preset)};
        HeadlessGame headless({preset, seed, {.round = m_game.round, .rank = m_game.rank}},
                              MakeBot(Bot(), seed), m_options.spatial);
        headless.Runner().SetObservers({&played.stats, m_archive.Trace()});
        headless.RunTo(m_options.mostTicks);
        m_archive.FlushTrace();

        const ReadOnlyScene scene = headless.Scene().View();
        played.stats.CloseGame(scene.state);
        played.summary = SummaryLine(scene, sweepValue);
        if (scene.state.fault)
            played.fault.emplace(*scene.state.fault).cause += Tr(" of seed {}", seed);
        if ((isLast || played.fault) && !m_game.recordFile.empty())
            played.replay = headless.Runner().Recording();
        return played;
    }

    const GameOptions& m_game;
    const SimulateOptions& m_options;
    GameArchive m_archive;
    int m_gamesInAll;
    int m_gamesPlayed = 0;
};

/// Twenty, or fewer of a game that is long or crowded.
int GamesWorthWaitingFor(const BalanceStats& played)
{
    constexpr std::int64_t kMostWork = 6000000;
    std::int64_t work = 1 + played.ticks;
    for (const DiskStats& kind : played.kinds)
        work += kind.ticksInSight + 60 * kind.Count();
    return static_cast<int>(
        std::min<std::int64_t>(kMostWork * std::ssize(played.scores) / work, 20));
}

/// The default bot needs no time to aim, and so says little of how people will fare.
std::vector<BotStats> PlayAsPeople(const Preset& preset, GameOptions game, SimulateOptions options,
                                   const BalanceStats& played)
{
    game.recordFile = game.traceFile = {};
    options.games = std::max(options.games, GamesWorthWaitingFor(played));
    std::vector<BotStats> all;
    for (const BotKind bot : {BotKind::Casual, BotKind::Median, BotKind::Good, BotKind::Expert})
    {
        game.bot = bot;
        all.push_back({kBotNames[static_cast<std::size_t>(bot)],
                       Simulation(game, options, 1).Play(preset, std::nullopt)});
    }
    return all;
}

ExitCode Decline(const std::string& excuse, const SimulateOptions& options)
{
    if (!options.chartFile.empty())
        WriteFile(Utf8Path(options.chartFile), NoticeChart(excuse));
    if (options.printsJson)
        Tell(excuse);
    else
        Print(excuse);
    return ExitCode::Success;
}

} // namespace

ExitCode RunSimulate(const GameOptions& game, const SimulateOptions& options)
{
    const std::vector<PresetFile> versions = ReadVersions(game, options.sweep);
    RefuseToOverwrite(versions.front(), options.chartFile);
    RefuseToDestroy({game.recordFile, game.traceFile, options.chartFile});
    if (!options.chartFile.empty())
        RefuseUnwritable(Utf8Path(options.chartFile));

    Simulation simulation(game, options, versions.size());
    const Preset& preset = *versions.front().preset;
    const std::string excuse = ExcuseOf(simulation.Bot(), preset);
    // A single game's line, trace or replay is a fact, whoever has played it.
    const bool wantsGames =
        excuse.empty() || options.printsJson || !game.recordFile.empty() || !game.traceFile.empty();
    std::vector<BalanceStats> stats;
    for (std::size_t i = 0; wantsGames && i < versions.size(); ++i)
        stats.push_back(simulation.Play(*versions[i].preset,
                                        options.sweep ? std::optional(options.sweep->values[i])
                                                      : std::nullopt));
    if (!excuse.empty())
        return Decline(excuse, options);

    const std::string_view botName = kBotNames[static_cast<std::size_t>(simulation.Bot())];
    if (!options.chartFile.empty())
        WriteFile(Utf8Path(options.chartFile), BalanceChart(preset, stats.front(), botName));
    if (!options.printsJson)
        Print(options.sweep
                  ? SweepReport(preset, options.sweep->path, options.sweep->values, stats, botName)
                  : BalanceReport(preset, stats.front(), botName));
    if (!options.printsJson && !options.sweep && !game.bot)
        Print(PeopleReport(PlayAsPeople(preset, game, options, stats.front())));
    return ExitCode::Success;
}

} // namespace ufo
