#include "controller/detail/Rewinder.h"

#include "controller/GameRunner.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/game/IUserAction.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

Replay Rewinder::Recording() const
{
    if (IsOnCourse())
        return m_player->Recording();
    Replay replay = m_runner.Scene().Recording();
    replay.result = m_runner.Scene().Result();
    return replay;
}

const GameSetup* Rewinder::Seek(int tick)
{
    m_playback.isPaused = true;
    m_playback.wasSteered = true;
    m_playback.seekTick = std::max(tick, 0);
    if (m_runner.IsLoading() || tick >= CurrentTick())
        return nullptr;

    DropIfTakenOver();
    Load(Recording());
    return &m_player->Recording().setup;
}

void Rewinder::ContinueSeek()
{
    DropIfTakenOver();
    if (!m_playback.seekTick)
        return;

    // Work is counted, not timed: the same jump takes the same number of frames on any machine.
    constexpr std::size_t kWorkAFrame = 200000;
    constexpr std::size_t kWorkOfAnEmptyTick = 4;
    const auto hasArrived = [this] {
        return CurrentTick() >= *m_playback.seekTick || m_runner.Scene().IsOver();
    };
    for (std::size_t work = 0; work < kWorkAFrame && !hasArrived();
         work += kWorkOfAnEmptyTick + m_runner.Scene().View().sky.Objects().size())
        m_runner.Tick();
    m_playback.blend = Aim::kFullBlend;
    if (hasArrived())
        m_playback.seekTick.reset();
}

void Rewinder::StepToNextEvent(bool hasBot)
{
    // A still target can hang for an hour with no letter.
    constexpr int kLongestWaitTicks = 10 * kTicksPerSecond;
    if (m_runner.IsLoading())
        return;
    m_playback.isPaused = true;
    m_playback.wasSteered = true;
    m_playback.blend = Aim::kFullBlend;
    const ReadOnlyScene scene = m_runner.Scene().View();
    // A draft waits for the player, and no number of ticks would bring its letter.
    if (scene.state.phase == GamePhase::Draft && !IsPlaying() && !hasBot)
        return m_runner.Tick();

    const std::size_t delivered = scene.mail.DeliveredCount();
    for (int i = 0; i < kLongestWaitTicks && scene.mail.DeliveredCount() == delivered; ++i)
        m_runner.Tick();
}

void Rewinder::BeforeTick()
{
    DropIfTakenOver();
    if (IsPlaying())
        m_player->Act(m_runner.Scene(), m_runner.Scene().View());
}

void Rewinder::AfterTick()
{
    if (!IsPlaying() || CurrentTick() < m_player->Recording().result.ticks)
        return;
    // The commands that came after its last tick.
    m_player->Act(m_runner.Scene(), m_runner.Scene().View());
    Unload();
    m_playback.isPaused = m_playback.isPaused || !m_runner.Scene().IsOver();
}

/// Whether every command that the scene has had came from the recording.
bool Rewinder::IsOnCourse() const
{
    return IsPlaying() && m_runner.Scene().Recording().commands.size() == m_player->IssuedCount();
}

void Rewinder::DropIfTakenOver()
{
    if (!IsPlaying() || IsOnCourse())
        return;
    Unload();
    m_playback.wasTakenOver = true;
    m_playback.timeline.CutAt(CurrentTick());
}

int Rewinder::CurrentTick() const
{
    return m_runner.Scene().View().state.tick;
}

} // namespace ufo
