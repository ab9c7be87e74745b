#include "view/SoundBank.h"

#include <array>
#include <cstddef>
#include <initializer_list>

namespace ufo {

namespace {

std::vector<Tone> Arpeggio(std::initializer_list<float> notes, float gapSeconds,
                           float lengthSeconds)
{
    std::vector<Tone> tones;
    for (const float hertz : notes)
        tones.push_back({Wave::Bell, gapSeconds * static_cast<float>(tones.size()), lengthSeconds,
                         hertz, hertz, 0.26F});
    return tones;
}

} // namespace

std::vector<Tone> TonesOf(Sound sound, int note)
{
    // A pentatonic scale from G, on which no two notes of a chain clash.
    constexpr std::array<float, kHighestNote + 1> kScale{392, 440, 494,  587,  659, 784,
                                                         880, 988, 1175, 1319, 1568};
    const float pitch = kScale.at(static_cast<std::size_t>(note));
    using enum Wave;
    switch (sound)
    {
    case Sound::Shot: return {{Noise, 0, 0.11F, 6000, 700, 0.3F}, {Sine, 0, 0.1F, 520, 90, 0.28F}};
    case Sound::Hit:
        return {{Bell, 0, 0.34F, pitch, pitch, 0.36F}, {Noise, 0, 0.2F, 2200, 200, 0.26F}};
    case Sound::Miss: return {{Sine, 0.04F, 0.18F, 230, 140, 0.26F}};
    case Sound::Dent:
        return {{Bell, 0, 0.14F, 1250, 1190, 0.18F}, {Bell, 0, 0.11F, 1790, 1750, 0.13F}};
    case Sound::Empty:
        return {{Noise, 0, 0.03F, 4000, 2000, 0.28F}, {Noise, 0.06F, 0.03F, 2500, 1200, 0.22F}};
    case Sound::Collision:
        return {{Sine, 0, 0.1F, 190, 110, 0.18F}, {Noise, 0, 0.04F, 1500, 400, 0.1F}};
    case Sound::Card:
        return {{Noise, 0, 0.16F, 700, 6000, 0.2F}, {Bell, 0.05F, 0.3F, 587, 880, 0.24F}};
    case Sound::Round: return Arpeggio({392, 494, 587}, 0.1F, 0.45F);
    case Sound::Penalty: return {{Buzz, 0, 0.36F, 150, 95, 0.32F}};
    case Sound::Win: return Arpeggio({392, 494, 587, 784, 988, 1175}, 0.12F, 0.8F);
    case Sound::Lose: return Arpeggio({392, 349, 311, 262}, 0.2F, 0.7F);
    case Sound::Warning:
        return {{Buzz, 0, 0.07F, 880, 880, 0.19F}, {Buzz, 0.1F, 0.09F, 1175, 1175, 0.19F}};
    case Sound::Beam: return {{Sine, 0, 0.6F, 220, 880, 0.2F}, {Sine, 0, 0.6F, 226, 900, 0.14F}};
    case Sound::Rescue: return Arpeggio({587, 784, 1175}, 0.06F, 0.3F);
    }
    return {};
}

} // namespace ufo
