#include "web/bridge/PageGame.h"

#include "app/Library.h"
#include "controller/step/StepTable.h"
#include "engine/config/Files.h"
#include "storage/ReplayFile.h"
#include "web/bridge/PresetLines.h"

#include <filesystem>
#include <utility>

namespace ufo {

PageGame::PageGame(const GameOptions& game, const WindowOptions& window) : App(game, window)
{
    Manager().ShowMenu();
    Director::Instance().EndFrame();
}

void PageGame::Update(const Frame& frame)
{
    m_hasChanged = false;
    App::Update(frame);
    if (!Runner().Status().seekTick && std::exchange(m_resumesAfterJump, false))
        Runner().SetPaused(false);
}

void PageGame::Play(const std::string& nameOrPath, int round, const RunChoice& run)
{
    m_picked = ObjectId::None;
    m_resumesAfterJump = false;
    PresetFile file = ReadPresetToPlay({.preset = nameOrPath, .round = round});
    Manager().SetRun(run);
    Manager().Play(std::move(file), round);
    Director::Instance().EndFrame();
}

void PageGame::Reopen()
{
    Play(Manager().PlayedFile().path.string(), 1, RunChoice(Manager().Status().run));
}

void PageGame::Watch(const std::string& file, const ReplayVerdict& verdict)
{
    const Replay replay = OpenReplay(file);

    Manager().ShowMenu(); // Which keeps the score of the game that is left.
    Manager().Watch(replay, verdict);
    Director::Instance().EndFrame();
}

void PageGame::ShowEdit(const std::string& file)
{
    if (PlayedFile().empty())
        return Play(file);
    const bool wasPaused = Runner().Status().isPaused && !m_resumesAfterJump;
    const bool hasNothingToShow =
        !wasPaused && !m_resumesAfterJump &&
        (Runner().Scene().IsOver() || Runner().Scene().View().sky.VisitorCount() == 0);
    const Moment moment = CurrentMoment();
    const PresetFile edited = ReadPresetToPlay({.preset = file});
    GameStart start = StartAfterEdit(Runner().Scene().View(), edited.Checked());
    start.round = std::min(moment.round, RoundCount(edited.Checked()));
    const bool isWhole = !hasNothingToShow && PlayEarlierRounds(edited, moment);
    if (!isWhole)
    {
        Manager().Reload(edited, start);
        Director::Instance().EndFrame();
        if (hasNothingToShow)
            return SkipToFirstDisk();
        Repeat(moment, moment.roundTick);
    }
    m_moment = moment;
    m_moment->shownTick = moment.tick - (isWhole ? 0 : moment.roundTick);
    m_moment->sceneNumber = Runner().Status().sceneNumber;
    Runner().Seek(m_moment->shownTick);
    m_resumesAfterJump = !wasPaused;
}

PageGame::Moment PageGame::CurrentMoment()
{
    const Playback& playback = Runner().Status();
    const GameState& state = Runner().Scene().View().state;
    // Half way through a drag, an edit may end the round sooner. The next must not start from
    // there.
    if (m_moment && m_moment->sceneNumber == playback.sceneNumber && playback.isPaused &&
        (playback.seekTick || state.tick == m_moment->shownTick || Runner().Scene().IsOver()))
        return *m_moment;

    std::vector<int> starts;
    for (const TimelineMark& mark : playback.timeline.Marks())
    {
        if (mark.milestone == Milestone::Round && mark.tick <= state.tick)
            starts.push_back(mark.tick);
    }
    const auto& recording = Runner().Scene().Recording();
    const GameStart& start = recording.setup.start;
    const bool isFresh =
        start.score == 0 && start.drafted.empty() && start.counters.empty() && start.route.empty();
    return {isFresh ? std::optional(start.round) : std::nullopt, state.round.number,
            starts.empty() ? 0 : starts.back() - starts.front(), state.tick, recording.commands};
}

/// Returns whether the moment's round then begins when it did before.
bool PageGame::PlayEarlierRounds(const PresetFile& file, const Moment& moment)
{
    // The page waits meanwhile.
    constexpr std::size_t kMostWork = 500000;
    if (!moment.firstRound || moment.round == moment.firstRound ||
        moment.round > RoundCount(file.Checked()))
        return false;
    Manager().Reload(file, GameStart{*moment.firstRound});
    Director::Instance().EndFrame();
    Repeat(moment, 0);
    const ReadOnlyScene scene = Runner().Scene().View();
    for (std::size_t work = 0; work < kMostWork && scene.state.round.number < moment.round &&
                               scene.state.tick <= moment.roundTick && !Runner().Scene().IsOver();
         work += 4 + scene.sky.Objects().size())
        Runner().Tick();
    return scene.state.round.number == moment.round &&
           std::abs(scene.state.tick - moment.roundTick) <= 1 && scene.state.tick <= moment.tick;
}

/// Has what the player did from that tick on done again, in the game that has just begun.
void PageGame::Repeat(const Moment& moment, int fromTick)
{
    // A bot plays the edited game anew.
    if (Manager().HasBot())
        return;
    std::vector<Command> commands;
    for (Command command : moment.commands)
    {
        command.tick -= fromTick;
        const bool isChoice =
            command.kind == CommandKind::Draft || command.kind == CommandKind::Skip;
        if (command.tick >= 0 && (fromTick == 0 || !isChoice))
            commands.push_back(command);
    }
    Runner().Watch({.setup = Runner().Scene().Recording().setup,
                    .commands = commands,
                    .result = {.ticks = moment.tick - fromTick}});
    Director::Instance().EndFrame();
}

/// Or each keystroke would be followed by the round's title, and a wait.
void PageGame::SkipToFirstDisk()
{
    constexpr int kMostTicks = 10 * kTicksPerSecond;
    for (int i = 0; i < kMostTicks && Runner().Scene().View().sky.VisitorCount() == 0; ++i)
        Runner().Tick();
    // It starts out of sight.
    for (int i = 0; i < kTicksPerSecond / 2; ++i)
        Runner().Tick();
}

std::string PageGame::PlayedFile()
{
    return Manager().Status().mode == AppMode::Playing ? Manager().PlayedFile().path.string() : "";
}

std::optional<int> PageGame::PickDiskAt(int x, int y)
{
    const GameObject* disk = View().DiskAt(Runner().Scene().View(), GameWindow().ToScreen(x, y));
    m_picked = disk != nullptr ? disk->id : ObjectId::None;
    if (disk == nullptr || PlayedFile().empty())
        return std::nullopt;
    const std::set<int> lines =
        LiveLinesOf(Runner().Scene().View(), PlayedFile(), m_picked).running;
    return lines.empty() ? LineOfKind(*disk->attributes->kind, PlayedFile()) : *lines.begin();
}

const GameObject* PageGame::PickedDisk()
{
    const GameObject* disk =
        m_picked != ObjectId::None ? Runner().Scene().View().sky.Find(m_picked) : nullptr;
    return disk != nullptr && disk->IsTarget() ? disk : nullptr;
}

std::string PageGame::ReplayText()
{
    if (Manager().Status().mode != AppMode::Menu)
        return PrintReplay(Runner().Recording(), AllSteps());
    const std::filesystem::path last = Manager().LastGameFile();
    return std::filesystem::exists(last) ? ReadFile(last, kMostReplayBytes) : "";
}

} // namespace ufo
