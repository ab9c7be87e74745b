#pragma once

#include "engine/gui/AudioSource.h"

#include <cstddef>
#include <vector>

namespace ufo {

enum class Sound
{
    Shot,
    Hit,
    Miss,
    Dent,
    Empty,
    Collision,
    Card,
    Round,
    Penalty,
    Win,
    Lose,
    Warning,
    Beam,
    Rescue
};

constexpr std::size_t kSoundCount = static_cast<std::size_t>(Sound::Rescue) + 1;

/// A hit can be raised by up to this many notes.
constexpr int kHighestNote = 10;

/// What each of the game's sounds is made of.
std::vector<Tone> TonesOf(Sound sound, int note);

/// Plays the game's sounds on the engine's AudioSource.
class SoundBank
{
public:
    explicit SoundBank(AudioSource& audio) : m_audio(audio) {}

    /// `note` raises the pitch by steps of a scale.
    void Play(Sound sound, int note) { m_audio.Play(TonesOf(sound, note)); }
    void Play(const SoundFile& file) { m_audio.PlayFile(file); }

private:
    AudioSource& m_audio;
};

} // namespace ufo
