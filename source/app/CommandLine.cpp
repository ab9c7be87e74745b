#include "app/CommandLine.h"

#include "app/Console.h"
#include "app/Library.h"
#include "app/Options.h"
#include "app/detail/OptionValues.h"
#include "app/detail/Usage.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Key.h"
#include "engine/config/LocalText.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/gui/Canvas.h"
#include "engine/physics/SpatialKind.h"
#include "engine/platform/Terminal.h"
#include "engine/platform/Window.h"
#include "model/game/GameSetup.h"
#include "storage/ReplayFile.h"
#include "tools/bot/Bots.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace ufo {

namespace {

/// Everything that the command line can fill in.
struct Request
{
    WindowOptions window;
    GameOptions game;
    SimulateOptions simulate;
    std::vector<std::string> presets;
    std::string file;
    std::string from;
    bool prints = false;
    bool asMarkdown = false;
    bool verifies = false;
};

/// An option that takes one of `words`, which spell the enum's values in order.
template <typename Enum, typename Target>
void AddWord(CLI::App& command, const std::string& flag, Target& target,
             std::span<const std::string_view> words, const std::string& help)
{
    const auto set = [=, &target](const std::string& word) {
        const auto found = std::ranges::find(words, word);
        if (found == words.end())
            throw CLI::ValidationError(flag, Tr("'{}' is none of these: {}", word,
                                                fmt::to_string(fmt::join(words, ", "))));
        target = static_cast<Enum>(found - words.begin());
    };
    command.add_option_function<std::string>(flag, set, help)
        ->type_name(fmt::to_string(fmt::join(words, "|")));
}

template <typename Number = int, typename Target>
CLI::Option* AddNumber(CLI::App& command, const std::string& flag, Target& target, Limits limits,
                       const std::string& help)
{
    // Not CLI11's own conversion, which takes 010 for eight.
    const auto set = [=, &target](const std::string& text) {
        const std::optional<double> value = ParseNumber(text);
        if (!value || *value < limits.min || *value > limits.max || *value != std::floor(*value))
            throw CLI::ValidationError(flag, Tr("give {}", Describe(limits)));
        target = static_cast<Number>(*value);
    };
    return command.add_option_function<std::string>(flag, set, help)->type_name("N");
}

void AddLanguage(CLI::App& command, WindowOptions& window)
{
    AddWord<Language>(command, "--lang", window.language, kLanguageCodes,
                      Tr("The language, for this run"));
}

void AddWindowOptions(CLI::App& command, WindowOptions& window)
{
    command
        .add_option_function<std::string>(
            "--window",
            [&window](const std::string& text) {
                window.size = ParseSize(text);
                window.remembersPlace = false;
            },
            Tr("The window's size, for this run"))
        ->type_name("WxH");
    command.add_flag("--fullscreen", window.isFullscreen, Tr("Fill the screen"));
    command.add_flag("--mute", window.isMuted, Tr("Play no sound"));
    command.add_flag("--inspect", window.isInspecting, Tr("Open the inspector"));
    AddLanguage(command, window);
    CLI::Option* frames = AddNumber(command, "--frames", window.frames, Whole(1, 100000000),
                                    Tr("Run N unpaced frames of 1/60 s, then quit"));
    command.add_option("--screenshot", window.screenshotFile, Tr("Save the last frame"))
        ->type_name("FILE.png")
        ->needs(frames);
    command
        .add_option_function<std::vector<std::tuple<int, float, float>>>(
            "--click",
            [&window](const auto& clicks) {
                for (const auto& [frame, x, y] : clicks)
                {
                    if (frame < 1 || !kScreen.Contains(Vec2{x, y}))
                        throw CLI::ValidationError(
                            "--click", Tr("give a frame from 1, and a point within 1280 "
                                          "by 720, such as 90,640,360"));
                    window.clicks.push_back({frame, {x, y}});
                }
            },
            Tr("Click just before one of those frames"))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("FRAME,X,Y")
        ->needs(frames);
}

void AddOutputOptions(CLI::App& command, GameOptions& game)
{
    command.add_option("--record", game.recordFile, Tr("Write the last game as a replay"))
        ->type_name("FILE");
    command.add_option("--trace", game.traceFile, Tr("Write each event as a line of JSON"))
        ->type_name("FILE");
}

void AddOverrides(CLI::App& command, GameOptions& game)
{
    const auto add = [&game](const std::string& text) {
        game.overrides.push_back(ParseOverride(text));
    };
    command
        .add_option_function<std::string>("--set", add,
                                          Tr("Override one key of the preset. It may be repeated."))
        ->type_name("PATH=VALUE")
        ->trigger_on_parse();
}

void SetDaily(GameOptions& game, const std::string& text, bool hasPreset)
{
    const bool isDate =
        !text.empty() && (hasPreset || (text.front() >= '0' && text.front() <= '9'));
    game.isDaily = true;
    game.seed = isDate ? ParseDailySeed(text) : SeedOfToday();
    // In `play --daily NAME`, the word after it is the preset.
    if (!isDate && !text.empty())
        game.preset = text;
}

void AddGameOptions(CLI::App& command, GameOptions& game)
{
    command.add_option("preset", game.preset,
                       Tr("A built-in name (arcade by default), one of your own, or a path"));
    AddNumber<Seed>(command, "--seed", game.seed, Whole(0, kLargestWhole),
                    Tr("The same seed gives the same launches"));
    AddNumber(command, "--round", game.round, Whole(1, 1000000), Tr("Start at this round"));
    AddWord<BotKind>(command, "--bot", game.bot, kBotNames, Tr("Let a bot play"));
    AddNumber(command, "--rank", game.rank, Whole(0, 1000),
              Tr("The difficulty, in a preset that has ranks"));
    command
        .add_option_function<std::string>(
            "--daily",
            [&](const std::string& text) { SetDaily(game, text, command.count("preset") > 0); },
            Tr("Play today's run, or that day's"))
        ->expected(0, 1)
        ->type_name("[YYYY-MM-DD]")
        ->excludes("--seed");
    AddOverrides(command, game);
    AddOutputOptions(command, game);
}

void AddSimulateOptions(CLI::App& command, SimulateOptions& options)
{
    AddNumber(command, "--games", options.games, Whole(1, 10000000),
              Tr("Play this many, with the seed counting up"));
    AddNumber(command, "--jobs", options.jobs, Whole(1, 256),
              Tr("Play this many side by side (one on each core)"));
    AddNumber(command, "--ticks", options.mostTicks, Whole(0, 100000000),
              Tr("Stop a game after this many (an hour's)"));
    AddWord<SpatialKind>(command, "--spatial", options.spatial, kSpatialNames,
                         Tr("The spatial index"));
    command.add_flag("--json", options.printsJson,
                     Tr("Print a line of JSON for each game, and no report"));
    command.add_option("--chart", options.chartFile, Tr("Draw the difficulty and the arcs"))
        ->type_name("FILE.svg");
    command
        .add_option_function<std::string>(
            "--sweep", [&options](const std::string& text) { options.sweep = ParseSweep(text); },
            Tr("Play with each of these values of one key, and compare"))
        ->type_name("PATH=A,B,C")
        ->excludes("--chart");
}

void Declare(CLI::App& cli, Request& request)
{
    cli.set_version_flag("--version", fmt::format("hit-ufo {}", GameVersion()));
    cli.require_subcommand(0, 1);
    AddWindowOptions(cli, request.window);
    AddOutputOptions(cli, request.game);

    CLI::App& play = *cli.add_subcommand("play", Tr("Go straight into a game"));
    AddGameOptions(play, request.game);
    AddNumber<std::int64_t>(play, "--beat", request.game.scoreToBeat,
                            Whole(-kLargestWhole, kLargestWhole),
                            Tr("A friend's score, to play against"));
    AddWindowOptions(play, request.window);

    CLI::App& simulate = *cli.add_subcommand(
        "simulate", Tr("Let a bot (skilled, from seed 1) play with no window, and report"));
    AddGameOptions(simulate, request.game);
    AddSimulateOptions(simulate, request.simulate);

    CLI::App& check = *cli.add_subcommand("check", Tr("Report the mistakes in presets"));
    check.add_option("presets", request.presets, Tr("Names or paths"))->required();
    check.add_flag("--print", request.prints, Tr("Print each with extends and defaults resolved"));
    AddOverrides(check, request.game);

    CLI::App& create = *cli.add_subcommand("new", Tr("Write a preset to start from"));
    create.add_option("file", request.file, Tr("It must not exist yet"))->required();
    create.add_option("--from", request.from, Tr("Copy this preset"))->type_name("PRESET");

    CLI::App& schema = *cli.add_subcommand("schema", Tr("Print the JSON Schema of presets"));
    schema.add_flag("--markdown", request.asMarkdown, Tr("Print the reference page instead"));
    for (CLI::App* command : {&simulate, &check, &create, &schema})
        AddLanguage(*command, request.window);

    CLI::App& replay = *cli.add_subcommand("replay", Tr("Watch a recorded game"));
    replay.add_option("file", request.file, Tr("From --record, or last-game.yaml in your folder"))
        ->required();
    replay.add_flag("--verify", request.verifies, Tr("Check it with no window"));
    AddWindowOptions(replay, request.window);
}

/// Where a value is left out, CLI11 would take the next option for it.
void RefuseOptionsAsValues(CLI::App& command)
{
    for (CLI::Option* option :
         command.get_options([](CLI::Option* any) { return any->nonpositional(); }))
    {
        option->check([form = option->get_type_name()](const std::string& value) {
            const bool isOption = value.starts_with('-') && value.find_first_of("0123456789.") != 1;
            return value.empty() || isOption ? Tr("give {} after it", form) : "";
        });
    }
    for (CLI::App* inner : command.get_subcommands({}))
        RefuseOptionsAsValues(*inner);
}

ExitCode Dispatch(const CLI::App& cli, const Request& request)
{
    if (cli.got_subcommand("play"))
        return RunPlay(request.game, request.window);
    if (cli.got_subcommand("simulate"))
        return RunSimulate(request.game, request.simulate);
    if (cli.got_subcommand("check"))
        return RunCheck(request.presets, request.prints, request.game.overrides);
    if (cli.got_subcommand("new"))
        return RunNew(request.file, request.from);
    if (cli.got_subcommand("schema"))
        return RunSchema(request.asMarkdown);
    if (cli.got_subcommand("replay"))
        return request.verifies ? RunVerify(request.file) : RunReplay(request.file, request.window);
    return RunMenu(request.game, request.window);
}

ExitCode ParseAndRun(int argc, const char* const* argv)
{
    SpeakIn(LanguageAskedFor({argv, argv + argc}));
    CLI::App cli(
        Tr("Hit UFO: shoot the saucers, and play your cards. With no command, it opens the menu."),
        "hit-ufo");
    Request request;
    // On Windows, CLI11 would take a path that starts with a slash for an option.
    cli.allow_windows_style_options(false);
    request.window.remembersPlace = true;
    Declare(cli, request);
    RefuseOptionsAsValues(cli);
    try
    {
        cli.parse(argc, argv);
    }
    catch (const CLI::ParseError& error)
    {
        // --help and --version arrive here too.
        std::ostringstream answer;
        if (cli.exit(error, answer, answer) != 0)
        {
            ShowFatalError("Hit UFO", WithTranslatedUsage(WithPlainLack(answer.str())));
            return ExitCode::BadUsage;
        }
        Print(WithTranslatedUsage(answer.str()));
        return ExitCode::Success;
    }
    return Dispatch(cli, request);
}

} // namespace

ExitCode RunCommandLine(int argc, const char* const* argv)
{
    std::string failure;
    try
    {
        return ParseAndRun(argc, argv);
    }
    catch (const ClosedPipe&)
    {
        return ExitCode::Success;
    }
    catch (const InputError& error)
    {
        failure = error.what();
    }
    catch (const NoDisplayError& error)
    {
        failure = Tr("hit-ufo: error: {}. Or try 'hit-ufo simulate arcade', which needs none\n",
                     Translated(error.what()));
    }
    catch (const std::exception& error)
    {
        failure = fmt::format("hit-ufo: error: {}\n", error.what());
    }
    ShowFatalError("Hit UFO", failure);
    return ExitCode::BadInput;
}

} // namespace ufo
