#pragma once

namespace ufo {

enum class Easing
{
    Linear,
    SmoothStep, ///< Gentle at both ends.
    InQuad,     ///< Gathers speed.
    OutCubic,   ///< Starts fast and settles.
    OutBack     ///< Overshoots a little and comes back.
};

/// Bends progress from 0 to 1. Every curve starts at 0 and ends at 1.
constexpr float Ease(Easing easing, float progress)
{
    constexpr float kOvershoot = 1.7F;
    const float rest = 1 - progress;
    switch (easing)
    {
    case Easing::Linear: break;
    case Easing::SmoothStep: return progress * progress * (3 - 2 * progress);
    case Easing::InQuad: return progress * progress;
    case Easing::OutCubic: return 1 - rest * rest * rest;
    case Easing::OutBack: return 1 - rest * rest * ((kOvershoot + 1) * rest - kOvershoot);
    }
    return progress;
}

} // namespace ufo
