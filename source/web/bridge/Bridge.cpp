#include "web/bridge/Bridge.h"

#include "app/Library.h"
#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/LocalText.h"
#include "model/preset/SoundNames.h"
#include "storage/ReplayFile.h"
#include "tools/HeadlessGame.h"
#include "web/bridge/Answers.h"
#include "web/bridge/Status.h"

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

Json FiguresOf(const BalanceRun& run)
{
    const BalanceStats& stats = run.Stats();
    return {{"excuse", run.Excuse()},
            {"scores", stats.scores},
            {"completed", stats.completed},
            {"cutShort", stats.cutShort},
            {"ticks", stats.ticks}};
}

Json Verify(const std::string& path)
{
    const ReplayVerdict verdict = CheckReplay(OpenReplay(path));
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

RunChoice RunOf(const Json& request)
{
    RunChoice run{request.value("rank", 0), request.value("isDaily", false)};
    if (request.contains("seed"))
        run.seed = request.at("seed").get<Seed>();
    if (request.contains("beat"))
        run.scoreToBeat = request.at("beat").get<std::int64_t>();
    return run;
}

std::unique_ptr<PageGame> Open(const Json& request)
{
    GameOptions game;
    if (request.contains("seed"))
        game.seed = request.at("seed").get<Seed>();

    WindowOptions window;
    window.host = request.at("host") == "workshop" ? Host::Workshop : Host::Page;
    window.isMuted = request.value("isMuted", false);
    window.prefersCalm = request.value("prefersCalm", false);
    if (request.contains("language"))
        window.language = Named<Language>(kLanguageCodes, request.at("language"));
    return std::make_unique<PageGame>(game, window);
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

    if (verb == "pickDisk")
        return OrNull(game.PickDiskAt(request.at("x"), request.at("y")));
    if (verb == "replayText")
        return game.ReplayText();

    if (verb == "play")
        game.Play(request.at("file"), request.value("round", 1), RunOf(request));
    else if (verb == "reopen")
        game.Reopen();
    else if (verb == "setFinger")
        game.Widgets().SetFingerWidth(request.at("width"));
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
    else if (verb == "refreshMenu")
        manager.RefreshPresets();
    else if (verb == "playSound")
        game.Sounds().Play(Named<Sound>(kSoundNames, request.at("name")), 0);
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

std::optional<Json> Bridge::AnswerBackstage(const std::string& verb, const Json& request)
{
    const auto read = [&request] { return MakePresetReader().Read(request.at("file")); };
    if (verb == "check")
        return CheckOf(request.at("file"));
    if (verb == "verify")
        return Verify(request.at("file"));
    if (verb == "survey")
        return SurveyOf(read().Checked(), request.at("hasBot"), request.at("ticks"));
    if (verb == "layout")
        return LayoutOf(read(), request.at("round"), request.at("seed"));
    if (verb == "catalogue")
        return Catalogue();
    if (verb == "balanceReport" && m_balance)
        return Json{{"report", m_balance->Report()}, {"chart", m_balance->Chart()}};
    if (verb == "balanceFigures" && m_balance)
        return FiguresOf(*m_balance);

    if (verb == "speak")
        SpeakIn(Named<Language>(kLanguageCodes, request.at("language")));
    else if (verb == "beginBalance")
        m_balance = std::make_unique<BalanceRun>(
            read().Checked(), Named<BotKind>(kBotNames, request.at("bot")),
            request.value("ticks", SimulateOptions().mostTicks));
    else if (verb == "playBalanceGame" && m_balance)
        m_balance->PlayNextGame();
    else
        return std::nullopt;
    return Json();
}

std::string Bridge::Answer(const std::string& request)
{
    Json answer{{"value", nullptr}};
    try
    {
        const Json asked = Json::parse(request);
        const std::string verb = asked.at("do");
        if (std::optional<Json> value = AnswerBackstage(verb, asked))
            answer["value"] = std::move(*value);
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
