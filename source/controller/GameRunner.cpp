#include "controller/GameRunner.h"

#include "model/game/Events.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"

#include <algorithm>
#include <utility>

namespace ufo {

void GameRunner::Start(const GameSetup& setup, std::unique_ptr<IPlayer> player)
{
    m_player = std::move(player);
    m_rewinder.Unload();
    m_playback = {.sceneNumber = m_playback.sceneNumber};
    LoadScene(setup);
}

void GameRunner::Watch(const Replay& replay, Timeline timeline)
{
    Start(replay.setup);
    m_rewinder.Load(replay);
    m_playback.timeline = std::move(timeline);
    m_playback.wasSteered = true;
}

void GameRunner::LoadScene(const GameSetup& setup)
{
    m_ticksOwed = {};
    m_director.LoadScene([this, setup] {
        ++m_playback.sceneNumber;
        return std::make_unique<FirstController>(setup, m_options);
    });
}

void GameRunner::Advance(double seconds)
{
    if (IsLoading())
        return;
    m_rewinder.ContinueSeek();
    if (m_playback.isPaused)
        return;

    m_ticksOwed += std::min(seconds * m_playback.speed * kTicksPerSecond, kMostTicksAFrame);
    RunTicksOwed();
    m_playback.blend = static_cast<int>(m_ticksOwed.Fraction() * Aim::kFullBlend);
}

void GameRunner::Tick()
{
    FirstController& scene = Scene();
    if (scene.IsOver())
        return;
    m_rewinder.BeforeTick();
    if (m_player && !m_rewinder.IsPlaying())
        m_player->Act(scene, scene.View());

    const std::size_t firstSerial = scene.View().mail.DeliveredCount();
    scene.Tick();
    ShowDelivered(firstSerial);
    m_rewinder.AfterTick();
}

void GameRunner::SetSpeed(float speed)
{
    m_playback.speed = speed;
    m_playback.wasSteered = true;
}

void GameRunner::Seek(int tick)
{
    if (const GameSetup* setup = m_rewinder.Seek(tick))
        LoadScene(*setup);
}

void GameRunner::SetObservers(std::vector<IMailObserver*> observers)
{
    m_observers = std::move(observers);
    std::erase(m_observers, nullptr);
}

void GameRunner::ShowDelivered(std::size_t firstSerial)
{
    const ReadOnlyScene scene = Scene().View();
    // What a jump passes over again has been seen once already.
    const bool isUnseen = m_playback.seekTick && m_rewinder.IsPlaying();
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

} // namespace ufo
