#pragma once

#include "engine/gui/AudioSource.h"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ufo {

/// Keeps the parts of a piece of music in step, and fades each. The audio thread calls Fill.
class LoopMixer
{
public:
    LoopMixer(const std::vector<std::vector<Tone>>& parts, float seconds);

    void Fade(std::size_t part, float level) { m_parts.at(part).goal = level; }
    void Fill(std::span<std::int16_t> samples);

private:
    struct Part
    {
        std::vector<std::int16_t> samples;
        std::atomic<float> goal = 0;
        float level = 0;
    };

    std::vector<Part> m_parts;
    std::size_t m_length;
    std::size_t m_place = 0;
};

} // namespace ufo
