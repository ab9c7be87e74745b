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

void PageGame::Play(const std::string& nameOrPath, int round)
{
    m_picked = ObjectId::None;
    m_resumesAfterJump = false;
    Manager().Play(ReadPresetToPlay({.preset = nameOrPath, .round = round}), round);
    Director::Instance().EndFrame();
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
    Manager().Reload(ReadPresetToPlay({.preset = file}), moment.round);
    Director::Instance().EndFrame();
    if (hasNothingToShow)
        return SkipToFirstDisk();
    GoTo(moment);
    m_resumesAfterJump = !wasPaused;
}

PageGame::Moment PageGame::CurrentMoment()
{
    const Playback& playback = Runner().Status();
    const GameState& state = Runner().Scene().View().state;
    // Half way through a drag, an edit may end the round sooner. The next must not start from
    // there.
    if (m_moment && m_moment->sceneNumber == playback.sceneNumber && playback.isPaused &&
        (playback.seekTick || state.tick == m_moment->ticks || Runner().Scene().IsOver()))
        return *m_moment;

    std::vector<int> starts;
    for (const TimelineMark& mark : playback.timeline.Marks())
    {
        if (mark.milestone == Milestone::Round && mark.tick <= state.tick)
            starts.push_back(mark.tick);
    }
    const int firstTick = starts.empty() ? 0 : starts.back() - starts.front();
    Moment moment{state.round.number, state.tick - firstTick};
    for (Command command : Runner().Scene().Recording().commands)
    {
        command.tick -= firstTick;
        if (command.tick >= 0 &&
            (command.kind == CommandKind::Shoot || command.kind == CommandKind::Play))
            moment.commands.push_back(command);
    }
    return moment;
}

void PageGame::GoTo(const Moment& moment)
{
    // A bot plays the edited game anew.
    if (!Manager().HasBot())
    {
        Runner().Watch({.setup = Runner().Scene().Recording().setup,
                        .commands = moment.commands,
                        .result = {.ticks = moment.ticks}});
        Director::Instance().EndFrame();
    }
    Runner().Seek(moment.ticks);
    m_moment = moment;
    m_moment->sceneNumber = Runner().Status().sceneNumber;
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
