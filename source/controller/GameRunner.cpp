#include "controller/GameRunner.h"

#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/game/IUserAction.h"
#include "model/game/SceneView.h"

#include <algorithm>
#include <utility>

namespace ufo {

void GameRunner::Start(const GameSetup& setup, std::unique_ptr<IPlayer> player)
{
    m_player = std::move(player);
    m_tape.reset();
    m_playback = {.sceneNumber = m_playback.sceneNumber};
    LoadScene(setup);
}

void GameRunner::Watch(const Replay& replay, Timeline timeline)
{
    Start(replay.setup);
    m_tape.emplace(replay);
    m_playback.timeline = std::move(timeline);
    m_playback.wasSteered = true;
}

void GameRunner::LoadScene(const GameSetup& setup)
{
    m_ticksOwed = 0;
    m_director.LoadScene([this, setup] {
        ++m_playback.sceneNumber;
        return std::make_unique<FirstController>(setup, m_options);
    });
}

void GameRunner::Advance(double seconds)
{
    // After a breakpoint or a stall the game goes on from where it was, with no burst of ticks.
    constexpr double kMostTicksAFrame = 4;
    // Sixtieths do not add up exactly, and must not fall a hair short of a tick.
    constexpr double kRoundingSlack = 1e-6;

    if (IsLoading())
        return;
    DropTapeIfOverruled();
    if (m_playback.seekTick)
        ContinueSeek();
    if (m_playback.isPaused)
        return;

    m_ticksOwed += std::min(seconds * m_playback.speed * kTicksPerSecond, kMostTicksAFrame);
    for (; m_ticksOwed >= 1 - kRoundingSlack && !m_playback.isPaused; m_ticksOwed -= 1)
        Tick();
    m_playback.blend = static_cast<int>(std::clamp(m_ticksOwed, 0.0, 1.0) * Aim::kFullBlend);
}

void GameRunner::Tick()
{
    FirstController& scene = Scene();
    if (scene.IsOver())
        return;
    DropTapeIfOverruled();
    if (m_tape)
        m_tape->Act(scene, scene.View());
    else if (m_player)
        m_player->Act(scene, scene.View());

    const std::size_t firstSerial = scene.View().mail.DeliveredCount();
    scene.Tick();
    ShowDelivered(firstSerial);
    if (m_tape && CurrentTick() >= m_tape->Tape().result.ticks)
        FinishTape();
}

void GameRunner::SetSpeed(float speed)
{
    m_playback.speed = speed;
    m_playback.wasSteered = true;
}

void GameRunner::Seek(int tick)
{
    m_playback.isPaused = true;
    m_playback.wasSteered = true;
    m_playback.seekTick = std::max(tick, 0);
    if (IsLoading() || tick >= CurrentTick())
        return;

    DropTapeIfOverruled();
    m_tape.emplace(Recording());
    LoadScene(m_tape->Tape().setup);
}

void GameRunner::ContinueSeek()
{
    // Work is counted, not timed: the same jump takes the same number of frames on any machine.
    constexpr std::size_t kWorkAFrame = 200000;
    constexpr std::size_t kWorkOfAnEmptyTick = 4;
    const auto hasArrived = [this] {
        return CurrentTick() >= *m_playback.seekTick || Scene().IsOver();
    };
    for (std::size_t work = 0; work < kWorkAFrame && !hasArrived();
         work += kWorkOfAnEmptyTick + Scene().View().sky.Objects().size())
        Tick();
    m_playback.blend = Aim::kFullBlend;
    if (hasArrived())
        m_playback.seekTick.reset();
}

void GameRunner::StepToNextEvent()
{
    // A still target can hang for an hour with no letter.
    constexpr int kLongestWaitTicks = 10 * kTicksPerSecond;
    if (IsLoading())
        return;
    m_playback.isPaused = true;
    m_playback.wasSteered = true;
    m_playback.blend = Aim::kFullBlend;
    // A draft waits for the player, and no number of ticks would bring its letter.
    if (Scene().View().state.phase == GamePhase::Draft && !m_tape && !m_player)
        return Tick();

    const Mail& mail = Scene().View().mail;
    const std::size_t delivered = mail.DeliveredCount();
    for (int i = 0; i < kLongestWaitTicks && mail.DeliveredCount() == delivered; ++i)
        Tick();
}

void GameRunner::DropTapeIfOverruled()
{
    if (!m_tape || Scene().Recording().commands.size() == m_tape->IssuedCount())
        return;
    m_tape.reset();
    m_playback.wasTakenOver = true;
    m_playback.timeline.CutAt(CurrentTick());
}

void GameRunner::FinishTape()
{
    // The commands that came after its last tick.
    m_tape->Act(Scene(), Scene().View());
    m_tape.reset();
    m_playback.isPaused = m_playback.isPaused || !Scene().IsOver();
}

void GameRunner::SetObservers(std::vector<IMailObserver*> observers)
{
    m_observers = std::move(observers);
    std::erase(m_observers, nullptr);
}

void GameRunner::ShowDelivered(std::size_t firstSerial)
{
    const SceneView scene = Scene().View();
    // What a jump passes over again has been seen once already.
    const bool isUnseen = m_playback.seekTick && m_tape;
    for (std::size_t serial = firstSerial; serial < scene.mail.DeliveredCount(); ++serial)
    {
        m_playback.timeline.Note(scene.mail.At(serial));
        if (isUnseen)
            continue;
        for (IMailObserver* observer : m_observers)
            observer->Observe(scene.mail.At(serial), scene);
    }
    m_playback.timeline.ExtendTo(scene.state.tick);
}

FirstController& GameRunner::Scene() const
{
    // Every scene that this runner loads is one.
    return static_cast<FirstController&>(m_director.CurrentScene());
}

Replay GameRunner::Recording() const
{
    if (m_tape && Scene().Recording().commands.size() == m_tape->IssuedCount())
        return m_tape->Tape();
    Replay replay = Scene().Recording();
    replay.result = Scene().Result();
    return replay;
}

} // namespace ufo
