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
}

void PageGame::Play(const std::string& nameOrPath, int round)
{
    Manager().Play(ReadPresetToPlay({.preset = nameOrPath, .round = round}), round);
    Director::Instance().EndFrame();
}

void PageGame::Watch(const std::string& file, const ReplayVerdict& verdict)
{
    const Replay replay = ReadReplay(Utf8Path(file), AllSteps());

    Manager().ShowMenu(); // Which keeps the score of the game that is left.
    Manager().Watch(replay, verdict);
    Director::Instance().EndFrame();
}

void PageGame::ShowEdit(const std::string& file)
{
    if (PlayedFile() != file)
        return Play(file);
    const bool wasPaused = Runner().Status().isPaused;
    Manager().Reload(ReadPresetToPlay({.preset = file}));
    Director::Instance().EndFrame();
    SkipToFirstDisk();
    Runner().SetPaused(wasPaused);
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

std::optional<int> PageGame::LineOfDiskAt(int x, int y)
{
    const GameObject* disk = View().DiskAt(Runner().Scene().View(), GameWindow().ToScreen(x, y));
    if (disk == nullptr || PlayedFile().empty())
        return std::nullopt;
    return LineOfKind(*disk->attributes->kind, PlayedFile());
}

std::string PageGame::ReplayText()
{
    if (Manager().Status().mode != AppMode::Menu)
        return PrintReplay(Runner().Recording(), AllSteps());
    const std::filesystem::path last = Manager().LastGameFile();
    return std::filesystem::exists(last) ? ReadFile(last, kMostReplayBytes) : "";
}

} // namespace ufo
