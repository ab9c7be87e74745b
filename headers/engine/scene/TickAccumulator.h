#pragma once

#include "engine/scene/ILifeCycle.h"

#include <algorithm>

namespace ufo {

/// The most ticks that one frame should earn. After a breakpoint or a stall, a game then goes on
/// from where it was, with no burst of ticks.
constexpr double kMostTicksAFrame = 4;

/// The fixed-step clock. Frames of any length pay their time in, and whole ticks are taken out, so
/// a game plays the same at every frame rate.
class TickAccumulator
{
public:
    void operator+=(double ticks) { m_ticks += ticks; }

    /// Takes one whole tick out, if there is one.
    bool TakeTick()
    {
        // Sixtieths do not add up exactly, and must not fall a hair short of a tick.
        constexpr double kRoundingSlack = 1e-6;
        if (m_ticks < 1 - kRoundingSlack)
            return false;
        m_ticks -= 1;
        return true;
    }

    /// What is left, from 0 to 1: how far to draw things between their last two positions.
    double Fraction() const { return std::clamp(m_ticks, 0.0, 1.0); }

private:
    double m_ticks = 0;
};

} // namespace ufo
