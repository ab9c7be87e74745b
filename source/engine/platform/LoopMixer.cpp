#include "engine/platform/LoopMixer.h"

#include "engine/platform/Synth.h"

#include <algorithm>

namespace ufo {

LoopMixer::LoopMixer(const std::vector<std::vector<Tone>>& parts, float seconds)
    : m_parts(parts.size()), m_length(static_cast<std::size_t>(seconds * kSampleRate))
{
    for (std::size_t i = 0; i < parts.size(); ++i)
    {
        m_parts[i].samples = Synthesise(parts[i]);
        m_parts[i].samples.resize(m_length);
    }
}

void LoopMixer::Fill(std::span<std::int16_t> samples)
{
    constexpr float kFadeASample = 0.7F / kSampleRate;
    for (std::int16_t& sample : samples)
    {
        float sum = 0;
        for (Part& part : m_parts)
        {
            part.level += std::clamp(part.goal - part.level, -kFadeASample, kFadeASample);
            sum += part.level * static_cast<float>(part.samples[m_place]);
        }
        sample = static_cast<std::int16_t>(std::clamp(sum, -32767.0F, 32767.0F));
        m_place = (m_place + 1) % m_length;
    }
}

} // namespace ufo
