#pragma once

#include "controller/FirstController.h"
#include "controller/detail/Rewinder.h"
#include "engine/scene/Director.h"
#include "engine/scene/SceneRunner.h"
#include "model/game/GameSetup.h"
#include "model/game/IMailObserver.h"
#include "model/game/IPlayer.h"
#include "model/replay/Playback.h"
#include "model/replay/Replay.h"
#include "model/replay/Timeline.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace ufo {

/// Decides when the scene ticks: in step with real time, slowed or paused. It outlives scenes, and
/// asks the Director for each new one. It leaves jumps and recordings to a Rewinder.
class GameRunner final : public SceneRunner
{
public:
    explicit GameRunner(Director& director, const SceneOptions& options = {})
        : m_director(director), m_options(options)
    {}

    // A new scene begins at the Director's next EndFrame.
    void Start(const GameSetup& setup, std::unique_ptr<IPlayer> player = nullptr);
    /// Plays the replay, and pauses at its end if the game was left unfinished.
    void Watch(const Replay& replay, Timeline timeline = {});

    /// Runs the ticks that a frame of this length has earned, or some more of a jump.
    void Advance(double seconds) override;
    /// Lets the player act, then runs one tick.
    void Tick() override;

    void SetPaused(bool isPaused) { m_playback.isPaused = isPaused; }
    void SetSpeed(float speed);
    /// Pauses, and heads for that tick. Advance gets there, in one call or several.
    void Seek(int tick);
    /// Pauses after the next tick that delivers a letter.
    void StepToNextEvent() { m_rewinder.StepToNextEvent(m_player != nullptr); }

    /// For the scenes to come.
    void SetSceneOptions(const SceneOptions& options) { m_options = options; }
    /// Null ones are passed over.
    void SetObservers(std::vector<IMailObserver*> observers);

    /// Whether a new scene has been asked for, and is not there yet.
    bool IsLoading() const { return m_director.IsSceneChanging(); }
    const Playback& Status() const { return m_playback; }
    /// Throws before the first scene is loaded.
    FirstController& Scene() const;
    /// The whole game as far as it is known, with its result.
    Replay Recording() const { return m_rewinder.Recording(); }

private:
    bool MayTick() const override { return !m_playback.isPaused; }
    void LoadScene(const GameSetup& setup);
    void ShowDelivered(std::size_t firstSerial);

    Director& m_director;
    SceneOptions m_options;
    std::unique_ptr<IPlayer> m_player;
    std::vector<IMailObserver*> m_observers;
    Playback m_playback;
    Rewinder m_rewinder{*this, m_playback};
};

} // namespace ufo
