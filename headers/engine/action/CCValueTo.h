#pragma once

#include "engine/action/CCTween.h"
#include "engine/action/Easing.h"
#include "engine/math/Vec2.h"

namespace ufo {

/// Tweens one number, which must outlive the action.
class CCValueTo final : public CCTween
{
public:
    CCValueTo(float& value, float goal, float seconds, Easing easing)
        : CCTween(seconds, easing), m_value(value), m_goal(goal)
    {}

private:
    void Start() override { m_from = m_value; }
    void Apply(float progress) override { m_value = Lerp(m_from, m_goal, progress); }

    float& m_value;
    float m_from = 0;
    float m_goal;
};

} // namespace ufo
