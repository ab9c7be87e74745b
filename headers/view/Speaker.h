#pragma once

#include <cstddef>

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

class Speaker
{
public:
    virtual ~Speaker() = default;

    /// `note` raises the pitch by steps of a scale.
    virtual void Play(Sound sound, int note) = 0;
};

} // namespace ufo
