#pragma once

#include "engine/gui/AudioSource.h"
#include "model/game/ReadOnlyScene.h"
#include "view/IAppAction.h"

#include <vector>

namespace ufo {

/// Eight bars, in parts. The first plays alone, and each next one joins as the fight grows.
std::vector<std::vector<Tone>> MusicParts();
constexpr float kMusicSeconds = 16;

/// How many of the parts the fight has earned.
int MusicPartsFor(const ReadOnlyScene& scene);

class Music
{
public:
    explicit Music(AudioSource& audio) : m_audio(audio) {}

    /// Once a frame.
    void Follow(const ReadOnlyScene& scene, const IAppAction& app, float seconds);

private:
    AudioSource& m_audio;
    int m_partCount = 0; ///< 0 until it is first needed, so that the menu opens sooner.
    float m_heat = 0;    ///< In parts. It rises at once, and sinks slowly.
};

} // namespace ufo
