#include "web/bridge/Bridge.h"

#include "app/Library.h"
#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/LocalText.h"
#include "storage/ReplayFile.h"
#include "tools/HeadlessGame.h"
#include "web/bridge/PresetLines.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace ufo {

namespace {

using Json = nlohmann::json;

/// The value of an enum whose names are listed in order.
template <typename Enum, typename Names>
Enum Named(const Names& names, const Json& name)
{
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end())
        throw std::invalid_argument("there is no " + name.dump());
    return static_cast<Enum>(found - names.begin());
}

Json OrNull(std::optional<int> number)
{
    return number ? Json(*number) : Json();
}

/// It also plays the first moments, so that a preset which is too heavy stalls only a worker.
Json Check(const std::string& path)
{
    const PresetFile file = MakePresetReader().Read(path);
    if (file.preset)
        HeadlessGame({*file.preset, 1}, nullptr).RunTo(kTicksPerSecond / 2);
    Json problems = Json::array();
    for (const Diagnostic& one : file.diagnostics)
    {
        const bool isOwn = one.location.file == path;
        problems.push_back({{"severity", one.severity == Severity::Error ? "error" : "warning"},
                            {"line", isOwn ? one.location.line : 0},
                            {"column", isOwn ? one.location.column : 0},
                            {"cause", isOwn ? one.cause : one.ShortHeadline()},
                            {"mend", one.mend}});
    }
    return problems;
}

Json Verify(const std::string& path)
{
    const ReplayVerdict verdict = CheckReplay(ReadReplay(Utf8Path(path), AllSteps()));
    Json marks = Json::array();
    for (const TimelineMark& mark : verdict.timeline.Marks())
        marks.push_back({mark.tick, mark.milestone});
    return {{"divergedAtTick", OrNull(verdict.divergedAtTick)},
            {"marks", marks},
            {"endTick", verdict.timeline.EndTick()}};
}

/// From what Verify answered.
ReplayVerdict VerdictOf(const Json& json)
{
    std::vector<TimelineMark> marks;
    for (const Json& mark : json.at("marks"))
        marks.push_back({mark.at(0), mark.at(1)});
    const Json& tick = json.at("divergedAtTick");
    return {tick.is_null() ? std::nullopt : std::optional(tick.get<int>()),
            {marks, json.at("endTick")}};
}

std::unique_ptr<PageGame> Open(const Json& request)
{
    GameOptions game;
    if (request.contains("seed"))
        game.seed = request.at("seed").get<Seed>();

    WindowOptions window;
    window.host = request.at("host") == "workshop" ? Host::Workshop : Host::Page;
    window.prefersCalm = request.value("prefersCalm", false);
    if (request.contains("language"))
        window.language = Named<Language>(kLanguageCodes, request.at("language"));
    return std::make_unique<PageGame>(game, window);
}

/// Built-in art is empty until the page has fetched it.
bool LacksMedia(const Preset& preset)
{
    const auto isEmpty = [](const HeldFile& file) { return file.bytes.empty(); };
    return std::ranges::any_of(preset.pictures, isEmpty) ||
           std::ranges::any_of(preset.audio, isEmpty);
}

Json StatusOf(PageGame& game)
{
    const AppStatus& status = game.Manager().Status();
    const Playback& playback = game.Runner().Status();
    const ReadOnlyScene scene = game.Runner().Scene().View();
    const LiveLines lines =
        status.host == Host::Workshop ? LiveLinesOf(scene, game.PlayedFile()) : LiveLines();
    return {{"isMenu", status.mode == AppMode::Menu},
            {"isPlaying", game.IsPlaying()},
            {"isPaused", playback.isPaused},
            {"isOver", scene.state.phase == GamePhase::Over},
            {"isAtStake", status.mode == AppMode::Playing && scene.state.phase != GamePhase::Over &&
                              scene.state.HasBegun()},
            {"isInspecting", game.View().IsInspecting()},
            {"isFullscreen", status.settings.isFullscreen},
            {"language", kLanguageCodes[static_cast<std::size_t>(status.settings.language)]},
            {"hasMissedGlyph", game.GameCanvas().HasMissedGlyph()},
            {"lacksMedia", !game.PlayedFile().empty() && LacksMedia(scene.preset)},
            {"file", game.PlayedFile()},
            {"tick", playback.seekTick.value_or(scene.state.tick)},
            {"endTick", playback.timeline.EndTick()},
            {"score", scene.state.score},
            {"round", scene.state.round.number},
            {"rounds", RoundCount(scene.preset)},
            {"runningLines", lines.running},
            {"holdingLines", lines.holding}};
}

void ChangeSettings(GameManager& manager, const Json& request)
{
    Settings settings = manager.Status().settings;
    settings.isFullscreen = request.value("isFullscreen", settings.isFullscreen);
    if (request.contains("language"))
        settings.language = Named<Language>(kLanguageCodes, request.at("language"));
    if (settings != manager.Status().settings)
        manager.ChangeSettings(settings);
}

/// The requests that need an open game.
Json Steer(PageGame& game, const std::string& verb, const Json& request)
{
    if (verb == "frame")
    {
        game.RunFrame(request.at("seconds"));
        return StatusOf(game);
    }

    game.NoteChange();
    GameManager& manager = game.Manager();

    if (verb == "lineOfDisk")
        return OrNull(game.LineOfDiskAt(request.at("x"), request.at("y")));
    if (verb == "replayText")
        return game.ReplayText();

    if (verb == "play")
        game.Play(request.at("file"), request.value("round", 1));
    else if (verb == "watch")
        game.Watch(request.at("file"), VerdictOf(request.at("verdict")));
    else if (verb == "showEdit")
        game.ShowEdit(request.at("file"));
    else if (verb == "showMenu")
        manager.ShowMenu();
    else if (verb == "pause")
        manager.SetPaused(request.at("isPaused"));
    else if (verb == "seek")
        manager.Seek(request.at("tick"));
    else if (verb == "inspect")
        request.at("isOpen") ? game.View().OpenInspector() : game.View().CloseInspector();
    else if (verb == "setBot")
        manager.SetBot(request.contains("bot")
                           ? std::optional(Named<BotKind>(kBotNames, request.at("bot")))
                           : std::nullopt);
    else if (verb == "changeSettings")
        ChangeSettings(manager, request);
    else if (verb == "reopenFonts")
        game.GameCanvas().ReopenFonts();
    else if (verb == "reopenRenderer")
        game.ReopenRenderer();
    else if (verb == "keepRunSoFar")
        manager.KeepRunSoFar();
    else if (verb == "importProfile")
        manager.ImportProfile(request.at("text"));
    else if (verb != "repaint")
        throw std::invalid_argument("there is no request '" + verb + "'");
    Director::Instance().EndFrame();
    return nullptr;
}

} // namespace

std::string Bridge::Answer(const std::string& request)
{
    Json answer{{"value", nullptr}};
    try
    {
        const Json asked = Json::parse(request);
        const std::string verb = asked.at("do");
        if (verb == "check")
            answer["value"] = Check(asked.at("file"));
        else if (verb == "verify")
            answer["value"] = Verify(asked.at("file"));
        else if (verb == "beginBalance")
            m_balance =
                std::make_unique<BalanceRun>(MakePresetReader().Read(asked.at("file")).Checked(),
                                             Named<BotKind>(kBotNames, asked.at("bot")));
        else if (verb == "playBalanceGame" && m_balance)
            m_balance->PlayNextGame();
        else if (verb == "endBalance" && m_balance)
            answer["value"] = {{"report", m_balance->Report()}, {"chart", m_balance->Chart()}};
        else if (verb == "open" && !m_game)
            m_game = Open(asked);
        else if (m_game)
            answer["value"] = Steer(*m_game, verb, asked);
        else
            throw std::invalid_argument("nothing is open that could answer '" + verb + "'");
    }
    catch (const std::exception& error)
    {
        answer = {{"error", error.what()}};
    }
    return answer.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace ufo
