#pragma once

#include "engine/gui/AudioSource.h"

#include <cstdint>
#include <vector>

namespace ufo {

constexpr int kSampleRate = 44100;

/// Makes a sound from nothing but arithmetic: mono, 16 bits, at kSampleRate.
std::vector<std::int16_t> Synthesise(const std::vector<Tone>& tones);

} // namespace ufo
