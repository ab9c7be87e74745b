#pragma once

#include "controller/FirstController.h"
#include "controller/ReplayPlayer.h"
#include "model/replay/Playback.h"
#include "model/replay/Replay.h"

#include <optional>

namespace ufo {

class GameRunner;

/// Moves a game through time. A game cannot run backwards, so a jump back builds a new scene and
/// plays the recording unseen. The recording then plays on, until a live command drops the rest.
class Rewinder
{
public:
    Rewinder(GameRunner& runner, Playback& playback) : m_runner(runner), m_playback(playback) {}

    void Load(const Replay& recording) { m_player.emplace(recording); }
    void Unload() { m_player.reset(); }
    /// Whether a recording is playing the game.
    bool IsPlaying() const { return m_player.has_value(); }
    /// The whole game as far as it is known, with its result.
    Replay Recording() const;

    /// Returns the game to load anew, if the tick lies behind.
    const GameSetup* Seek(int tick);
    /// Does a frame's share of the jump, if one is under way.
    void ContinueSeek();
    void StepToNextEvent(bool hasBot);

    /// Issues the recorded commands that are due.
    void BeforeTick();
    void AfterTick();

private:
    bool IsOnCourse() const;
    void DropIfTakenOver();
    int CurrentTick() const;

    GameRunner& m_runner;
    Playback& m_playback;
    std::optional<ReplayPlayer> m_player;
};

} // namespace ufo
