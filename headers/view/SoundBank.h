#pragma once

#include "engine/gui/AudioSource.h"
#include "view/Speaker.h"

#include <vector>

namespace ufo {

/// What each of the game's sounds is made of.
std::vector<Tone> TonesOf(Sound sound, int note);

/// Plays the game's sounds on the engine's AudioSource.
class SoundBank final : public Speaker
{
public:
    explicit SoundBank(AudioSource& audio) : m_audio(audio) {}

    void Play(Sound sound, int note) override { m_audio.Play(TonesOf(sound, note)); }

private:
    AudioSource& m_audio;
};

} // namespace ufo
