#pragma once

#include "engine/action/Easing.h"
#include "engine/action/SSAction.h"

namespace ufo {

/// An action of fixed length that maps time to eased progress from 0 to 1.
/// A subclass reads its starting value in Start, not when it is built. So to retarget a tween,
/// cancel it and run a new one: that takes over from wherever the old one had got to.
class CCTween : public SSAction
{
protected:
    CCTween(float seconds, Easing easing) : m_lengthSeconds(seconds), m_easing(easing) {}

    virtual void Apply(float progress) = 0;

private:
    void Update(float seconds) final
    {
        m_ageSeconds += seconds;
        const bool isOver = m_ageSeconds >= m_lengthSeconds;
        Apply(isOver ? 1 : Ease(m_easing, m_ageSeconds / m_lengthSeconds));
        if (isOver)
            Finish();
    }

    float m_lengthSeconds;
    Easing m_easing;
    float m_ageSeconds = 0;
};

} // namespace ufo
