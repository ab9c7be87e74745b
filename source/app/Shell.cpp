#include "app/Shell.h"

#include "app/Console.h"
#include "app/Library.h"
#include "model/Diagnostic.h"
#include "model/game/GameState.h"
#include "model/game/SceneView.h"
#include "model/preset/RoundPlan.h"
#include "tools/bot/Bots.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ufo {

Shell::Shell(GameRunner& runner, const std::filesystem::path& playerFolder, const GameOptions& game,
             const WindowOptions& window)
    : m_runner(runner), m_options(game), m_archive(game), m_files(playerFolder)
{
    m_status.presetFolder = m_files.PresetFolder().string();
    m_status.settings = m_files.CurrentProfile().settings;
    m_status.settings.language = window.language.value_or(m_status.settings.language);
    m_status.settings.isFullscreen = m_status.settings.isFullscreen || window.isFullscreen;
}

void Shell::Play(PresetFile file, int round)
{
    m_watch = PresetWatch(file);
    m_status.errors = file.preset ? Diagnostics() : file.diagnostics;
    if (!file.preset)
        return;
    m_file = std::move(file);
    m_firstRound = round;
    Begin(m_options.seed.value_or(FreshSeed()), {round});
}

void Shell::Watch(const Replay& replay, const ReplayVerdict& verdict)
{
    m_watched = {replay, verdict.timeline};
    m_file = {.path = {}, .preset = replay.setup.preset};
    m_status.mode = AppMode::Replaying;
    Restart();
    Notify({Notice::Kind::Recorded, std::to_string(replay.result.score)});
    if (verdict.divergedAtTick)
        Notify({Notice::Kind::Diverged, std::to_string(*verdict.divergedAtTick)});
}

void Shell::Begin(Seed seed, const GameStart& start)
{
    SaveReplay();
    m_runner.Start({*m_file.preset, seed, start},
                   m_options.bot ? MakeBot(*m_options.bot, seed) : nullptr);
    m_runner.SetObservers({m_archive.Trace()});
    m_status.mode = AppMode::Playing;
    m_isEligible = !m_options.bot && start.round == 1 && !m_file.scoreId.empty();
}

void Shell::RefreshPresets()
{
    m_status.presets.clear();
    m_menuPaths.clear();
    for (const PresetFile& file : ReadMenuPresets(m_files.PresetFolder()))
    {
        m_status.presets.push_back(EntryFor(file, m_files.CurrentProfile()));
        m_menuPaths.push_back(file.path.string());
    }
}

void Shell::PlayPreset(std::size_t entry)
{
    Open(m_menuPaths.at(entry));
}

void Shell::PlayDefault()
{
    Open(GameOptions().preset);
}

void Shell::Open(const std::string& nameOrPath)
{
    Play(MakePresetReader().Read(nameOrPath));
}

void Shell::Restart()
{
    RestartWith(m_options.seed.value_or(FreshSeed()));
}

void Shell::RestartWithSameSeed()
{
    RestartWith(m_runner.Scene().View().state.seed);
}

void Shell::RestartWith(Seed seed)
{
    if (m_status.mode != AppMode::Replaying)
        return Begin(seed, {std::min(m_firstRound, RoundCount(*m_file.preset))});
    m_runner.Watch(m_watched->first, m_watched->second);
    m_isEligible = false;
}

void Shell::ShowMenu()
{
    SaveReplay();
    m_status.mode = AppMode::Menu;
    m_status.errors.clear();
    m_watch = {};
    StartAttractGame();
}

void Shell::StartAttractGame()
{
    m_runner.SetObservers({});
    m_runner.Start(AttractSetup(), MakeBot(BotKind::Novice, 0));
}

void Shell::Quit()
{
    SaveReplay();
    UpdateNotices(0);
    m_isQuitting = true;
}

void Shell::ChangeSettings(const Settings& settings)
{
    // What the command line overrides is saved only when the player changes it.
    Settings saved = settings;
    const Settings& before = m_files.CurrentProfile().settings;
    if (settings.language == m_status.settings.language)
        saved.language = before.language;
    if (settings.isFullscreen == m_status.settings.isFullscreen)
        saved.isFullscreen = before.isFullscreen;
    m_files.SaveSettings(saved);
    m_status.settings = settings;
}

bool Shell::Update(float seconds)
{
    m_archive.FlushTrace();
    if (m_status.mode == AppMode::Replaying && GamePlayback().wasTakenOver)
        m_status.mode = AppMode::Playing;
    const bool isOver = !m_runner.IsLoading() && m_runner.Scene().IsOver();
    if (isOver && !m_hasEnded)
        NoteEnding();
    m_hasEnded = isOver;

    std::optional<PresetFile> saved = m_watch.Poll(seconds);
    if (saved)
        Reload(*saved);
    return UpdateNotices(seconds) || saved;
}

void Shell::NoteEnding()
{
    if (m_status.mode == AppMode::Menu)
        return StartAttractGame();
    const GameState& state = m_runner.Scene().View().state;
    const bool isCounted = std::exchange(m_isEligible, false) && !GamePlayback().wasSteered;
    m_status.standing =
        m_files.Rank(m_file.scoreId, {state.score, state.round.number, state.seed}, isCounted);
    SaveReplay();
}

void Shell::SaveReplay()
{
    if (m_status.mode != AppMode::Playing || m_runner.IsLoading())
        return;
    const Replay replay = m_runner.Recording();
    // A restart that is left untouched does not replace the game before it.
    const bool isUntouched =
        replay.commands.empty() && replay.result.outcome == Outcome::Unfinished;
    if (std::exchange(m_hasSavedReplay, true) && isUntouched)
        return;
    m_files.KeepLastGame(replay);
    m_archive.Record(replay);
}

void Shell::Reload(const PresetFile& file)
{
    Tell(file.diagnostics);
    // One that was broken when it was opened has been mended, and starts from the top.
    if (m_status.mode != AppMode::Playing || file.path != m_file.path)
        return Play(file);
    m_status.errors = file.preset ? Diagnostics() : file.diagnostics;
    if (!file.preset)
        return;

    // The new game runs even if the old was paused: the editor has the focus, and wants to see it.
    const SceneView scene = m_runner.Scene().View();
    m_file = file;
    Begin(scene.state.seed, StartAfterEdit(scene, *file.preset));
    m_isEligible = false;
    Notify({Notice::Kind::Reloaded, file.diagnostics.empty()
                                        ? file.path.filename().string()
                                        : file.diagnostics.front().ShortHeadline()});
}

bool Shell::UpdateNotices(float seconds)
{
    for (Notice& notice : m_status.notices)
        notice.secondsLeft -= seconds;
    const bool hasExpired = std::erase_if(m_status.notices, [](const Notice& notice) {
                                return notice.secondsLeft <= 0;
                            }) > 0;
    const std::optional<Notice> fault = m_files.TakeNotice();
    if (fault)
        Notify(*fault);
    return hasExpired || fault;
}

void Shell::Notify(Notice notice)
{
    const bool isRoutine =
        notice.kind == Notice::Kind::Reloaded || notice.kind == Notice::Kind::Recorded;
    // Long enough to read.
    notice.secondsLeft = isRoutine ? 2 + static_cast<float>(notice.detail.size()) / 20 : 10;
    std::erase_if(m_status.notices,
                  [&notice](const Notice& other) { return other.kind == notice.kind; });
    m_status.notices.push_back(std::move(notice));
}

} // namespace ufo
