#pragma once

#include "engine/platform/Synth.h"
#include "view/SoundBank.h"

#include <cstdint>
#include <vector>

namespace ufo {

inline std::vector<std::int16_t> Synthesise(Sound sound, int note)
{
    return Synthesise(TonesOf(sound, note));
}

} // namespace ufo
