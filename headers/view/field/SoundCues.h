#pragma once

#include "model/game/Events.h"
#include "model/game/ReadOnlyScene.h"
#include "view/SoundBank.h"

#include <functional>
#include <map>
#include <string>

namespace ufo {

/// Answers the game's letters with sounds: a disk's own, the preset's, or the game's.
class SoundCues
{
public:
    explicit SoundCues(SoundBank& sounds) : m_sounds(sounds) {}

    void React(const GameEvent& event, const ReadOnlyScene& scene);
    void Advance(float seconds);

private:
    SoundBank& m_sounds;
    /// A swarm collides hundreds of times a second, so each sound rests after playing.
    std::map<std::string, float, std::less<>> m_restSeconds;
};

} // namespace ufo
