#include "app/GameManager.h"

#include "app/Console.h"
#include "app/Library.h"
#include "app/detail/Challenge.h"
#include "app/detail/Practice.h"
#include "engine/config/Diagnostic.h"
#include "engine/platform/Clipboard.h"
#include "model/game/GameState.h"
#include "model/game/ReadOnlyScene.h"
#include "model/preset/RoundPlan.h"
#include "tools/bot/Bots.h"

#include <algorithm>
#include <utility>

namespace ufo {

GameManager::GameManager(GameRunner& runner, const std::filesystem::path& playerFolder,
                         const GameOptions& game, const WindowOptions& window)
    : m_runner(runner), m_options(game), m_files(playerFolder, window),
      m_keeper(runner, m_files, game)
{
    m_status.host = window.host;
    m_status.run = {.rank = game.rank, .isDaily = game.isDaily, .scoreToBeat = game.scoreToBeat};
    // These are for one game, and not for those that are chosen from the menu later.
    if (game.isDaily || game.scoreToBeat)
        m_status.run.seed = std::exchange(m_options.seed, std::nullopt);
    m_status.presetFolder = m_files.PresetFolder().string();
    m_status.settings = m_files.CurrentProfile().settings;
    m_status.settings.language = window.language.value_or(m_status.settings.language);
    m_status.settings.isFullscreen = m_status.settings.isFullscreen || window.isFullscreen;
}

void GameManager::Play(PresetFile file, int round)
{
    m_brokenWatch = file.preset ? PresetWatch() : PresetWatch(file);
    m_status.errors = file.preset ? Diagnostics() : file.diagnostics;
    if (!file.preset)
        return;
    m_watch = PresetWatch(file);
    m_file = std::move(file);
    m_firstRound = round;
    Begin(NextSeed(), {round});
}

void GameManager::Watch(const Replay& replay, const ReplayVerdict& verdict)
{
    m_watched = {replay, verdict};
    m_file = {.path = {}, .preset = replay.setup.preset};
    m_status.mode = AppMode::Replaying;
    m_status.run = {};
    m_status.canChallenge = false;
    m_keeper.Begin({});
    Restart();
    m_notices.Post({Notice::Kind::Recorded, std::to_string(replay.result.score)});
    WarnOfDivergence();
}

void GameManager::WarnOfDivergence()
{
    if (const std::optional<int> tick = m_watched->second.divergedAtTick)
        m_notices.Post({Notice::Kind::Diverged, std::to_string(*tick)});
}

void GameManager::Begin(Seed seed, GameStart start)
{
    LeaveGame();
    m_status.lobby.reset();
    start.rank = m_status.run.rank = std::min(m_status.run.rank, RankCount(*m_file.preset) - 1);
    const std::string progressId = m_files.ProgressIdOf(m_file);
    if (!m_options.bot && !m_status.run.isDaily)
        start.locked = LockedCards(*m_file.preset, m_files.CurrentProfile().ProgressIn(progressId));
    GameSetup setup{*m_file.preset, seed, start};
    if (const std::optional<int> round = m_status.run.practisedRound)
        CutToPractice(setup, *round);
    m_status.canChallenge =
        setup.start.round == 1 && !m_status.run.practisedRound && m_status.host != Host::Workshop;
    m_runner.Start(setup, m_options.bot ? MakeBot(*m_options.bot, seed) : nullptr);
    m_status.mode = AppMode::Playing;
    m_files.AdoptOldScores(m_file);
    m_keeper.Begin(m_file.gameId, m_file.overrides.empty() ? progressId : "");
    if (m_options.bot || start.round != 1 || m_status.run.practisedRound)
        m_keeper.Disqualify();
}

void GameManager::Open(const std::string& nameOrPath)
{
    m_status.run = {m_status.run.rank};
    Play(MakePresetReader().Read(nameOrPath));
}

void GameManager::Choose(const std::string& nameOrPath)
{
    PresetFile file = MakePresetReader().Read(nameOrPath);
    m_status.run = {};
    if (!file.preset || file.preset->ranks.empty())
        return Play(std::move(file));

    const std::string progressId = m_files.ProgressIdOf(file);
    const Profile& profile = m_files.CurrentProfile();
    const auto tableOf = [&profile](std::string_view id) {
        const ScoreTable* table = profile.Find(id);
        return table != nullptr ? *table : ScoreTable();
    };
    m_status.lobby = {*file.preset, profile.ProgressIn(progressId), tableOf(file.gameId),
                      SeedOfToday(), tableOf(EarlierGameIdOf(file))};
    m_file = std::move(file);
}

void GameManager::PlayDefault()
{
    Choose(MenuNames().at(0));
}

void GameManager::StartRun(const RunChoice& run)
{
    m_status.run = run;
    if (run.isDaily)
        m_status.run.seed = SeedOfToday();
    Play(m_file);
}

void GameManager::OfferChallenge()
{
    ++m_status.challengesOffered;
    if (m_status.host != Host::Desktop)
        return;
    const std::string command =
        ChallengeCommand(m_file, m_runner.Scene().View().state, m_status.run.isDaily);
    CopyToClipboard(command);
    m_notices.Post({Notice::Kind::Copied, command});
}

void GameManager::Restart()
{
    RestartWith(NextSeed());
}

Seed GameManager::NextSeed() const
{
    return m_status.run.seed.value_or(m_options.seed.value_or(FreshSeed()));
}

void GameManager::RestartWithSameSeed()
{
    RestartWith(m_runner.Scene().View().state.seed);
}

void GameManager::RestartWith(Seed seed)
{
    if (m_status.mode != AppMode::Replaying)
        return Begin(seed, {std::min(m_firstRound, RoundCount(*m_file.preset))});
    m_runner.Watch(m_watched->first, m_watched->second.timeline);
}

void GameManager::ShowMenu()
{
    LeaveGame();
    m_status.mode = AppMode::Menu;
    m_status.errors.clear();
    m_status.lobby.reset();
    m_watch = m_brokenWatch = {};
    StartAttractGame();
}

void GameManager::StartAttractGame()
{
    m_runner.SetObservers({});
    m_runner.Start(AttractSetup(), MakeBot(BotKind::Novice, 0));
}

void GameManager::Quit()
{
    LeaveGame();
    PostFileFault();
    m_isQuitting = true;
}

void GameManager::ChangeSettings(const Settings& settings)
{
    m_files.SaveChange(m_status.settings, settings);
    m_status.settings = settings;
}

bool GameManager::Update(float seconds)
{
    m_keeper.FlushTrace();
    if (m_status.settings.IsAssisted() && m_status.mode == AppMode::Playing &&
        !GamePlayback().isPaused)
        m_keeper.NoteAssist();
    if (m_status.mode == AppMode::Replaying && GamePlayback().wasTakenOver)
        m_status.mode = AppMode::Playing;
    const bool hadReplayEnded = m_hasEnded || m_status.hasReplayEnded;
    const bool isOver = !m_runner.IsLoading() && m_runner.Scene().IsOver();
    if (isOver && !m_hasEnded)
        NoteEnding();
    m_hasEnded = isOver;
    m_status.hasReplayEnded = m_status.mode == AppMode::Replaying && !m_runner.IsLoading() &&
                              !GamePlayback().seekTick &&
                              m_runner.Scene().View().state.tick >= m_watched->first.result.ticks;
    if (m_status.mode != AppMode::Replaying)
        m_notices.TakeDown(Notice::Kind::Diverged);
    else if (!hadReplayEnded && (isOver || m_status.hasReplayEnded))
        WarnOfDivergence(); // Again, since these results may not be the recorded ones.

    std::optional<PresetFile> saved = m_watch.Poll(seconds);
    if (saved)
        Reload(*saved);
    // One that was broken when it was opened starts from the top, once it is fixed.
    std::optional<PresetFile> fixed = m_brokenWatch.Poll(seconds);
    if (fixed && !(saved && saved->path == fixed->path))
    {
        Tell(fixed->diagnostics);
        Play(*fixed);
    }
    const bool hasExpired = m_notices.Update(seconds);
    return PostFileFault() || hasExpired || saved || fixed;
}

void GameManager::NoteEnding()
{
    if (m_status.mode == AppMode::Menu)
        return StartAttractGame();
    if (const auto& fault = m_runner.Scene().View().state.fault)
    {
        m_status.errors = {*fault};
        Tell(m_status.errors);
        m_keeper.Disqualify();
    }
    m_status.standing = m_keeper.Rank();
    if (m_status.mode == AppMode::Playing)
        m_keeper.SaveReplay();
}

void GameManager::KeepRunSoFar()
{
    if (m_status.mode == AppMode::Playing && !m_runner.IsLoading() && !m_hasEnded)
        m_keeper.KeepSoFar();
}

void GameManager::LeaveGame()
{
    if (m_status.mode == AppMode::Playing && !m_runner.IsLoading())
        m_keeper.Leave();
}

void GameManager::Reload(const PresetFile& file, std::optional<GameStart> start)
{
    Tell(file.diagnostics);
    m_status.errors = file.preset ? Diagnostics() : file.diagnostics;
    if (!file.preset)
        return;

    // The new game runs even if the old was paused: the editor has the focus, and wants to see it.
    const ReadOnlyScene scene = m_runner.Scene().View();
    m_watch = PresetWatch(file);
    m_file = file;
    Begin(scene.state.seed, start ? *start : StartAfterEdit(scene, *file.preset));
    m_keeper.Disqualify();
    if (m_status.host != Host::Workshop) // That page tells of it, beside the field.
        m_notices.Post({Notice::Kind::Reloaded, file.diagnostics.empty()
                                                    ? file.path.filename().string()
                                                    : file.diagnostics.front().ShortHeadline()});
}

bool GameManager::PostFileFault()
{
    const std::optional<Notice> fault = m_files.TakeNotice();
    if (fault)
        m_notices.Post(*fault);
    return fault.has_value();
}

} // namespace ufo
