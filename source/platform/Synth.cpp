#include "platform/Synth.h"

#include "engine/math/Random.h"
#include "engine/math/Vec2.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <numbers>

namespace ufo {

namespace {

enum class Wave
{
    Sine,
    Bell,
    Buzz,
    Noise
};

/// One note of a sound. It glides from one pitch to another while it dies away. For noise, the
/// pitch is where it is cut off.
struct Tone
{
    Wave wave;
    float startSeconds;
    float lengthSeconds;
    float fromHertz;
    float toHertz;
    float level;
};

std::vector<Tone> Arpeggio(std::initializer_list<float> notes, float gapSeconds,
                           float lengthSeconds)
{
    std::vector<Tone> tones;
    for (const float hertz : notes)
        tones.push_back({Wave::Bell, gapSeconds * static_cast<float>(tones.size()), lengthSeconds,
                         hertz, hertz, 0.26F});
    return tones;
}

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
    }
    return {};
}

void MixIn(const Tone& tone, std::vector<float>& mix)
{
    constexpr float kAttackSeconds = 0.003F;
    const auto first = static_cast<std::size_t>(tone.startSeconds * kSampleRate);
    const auto count = static_cast<std::size_t>(tone.lengthSeconds * kSampleRate);
    mix.resize(std::max(mix.size(), first + count));

    Random random;
    float phase = 0;
    float noise = 0;
    for (std::size_t i = 0; i < count; ++i)
    {
        const float progress = static_cast<float>(i) / static_cast<float>(count);
        const float step = 2 * std::numbers::pi_v<float> *
                           Lerp(tone.fromHertz, tone.toHertz, progress) / kSampleRate;
        phase += step;
        noise = Lerp(noise, random.Between({-1.5F, 1.5F}), step / (1 + step));

        float value = tone.wave == Wave::Noise ? noise : std::sin(phase);
        if (tone.wave == Wave::Bell)
            value = 0.75F * value + 0.3F * (1 - progress) * std::sin(2 * phase);
        if (tone.wave == Wave::Buzz)
            value = std::clamp(3 * value, -0.7F, 0.7F);
        // It starts from silence and ends in it, so that there is no click.
        const float envelope = std::min(1.0F, progress * tone.lengthSeconds / kAttackSeconds) *
                               (1 - progress) * (1 - progress);
        mix[first + i] += value * envelope * tone.level;
    }
}

} // namespace

std::vector<std::int16_t> Synthesise(Sound sound, int note)
{
    std::vector<float> mix;
    for (const Tone& tone : TonesOf(sound, note))
        MixIn(tone, mix);
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](float value) {
        return static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * 32767);
    });
    return samples;
}

} // namespace ufo
