#include "engine/platform/Synth.h"

#include "engine/math/Random.h"
#include "engine/math/Vec2.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace ufo {

namespace {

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

std::vector<std::int16_t> Synthesise(const std::vector<Tone>& tones)
{
    std::vector<float> mix;
    for (const Tone& tone : tones)
        MixIn(tone, mix);
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](float value) {
        return static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * 32767);
    });
    return samples;
}

} // namespace ufo
