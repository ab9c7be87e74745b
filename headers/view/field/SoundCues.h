#pragma once

#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "view/SoundBank.h"

#include <array>

namespace ufo {

/// Answers the game's letters with sounds.
class SoundCues
{
public:
    explicit SoundCues(SoundBank& sounds) : m_sounds(sounds) {}

    void React(const GameEvent& event, const GameState& state);
    void Advance(float seconds);

private:
    void Play(Sound sound, int note = 0);

    SoundBank& m_sounds;
    /// A swarm collides hundreds of times a second, so each sound rests after playing.
    std::array<float, kSoundCount> m_restSeconds{};
};

} // namespace ufo
