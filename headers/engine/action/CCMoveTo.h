#pragma once

#include "engine/action/CCTween.h"
#include "engine/action/Easing.h"
#include "engine/math/Pose.h"

namespace ufo {

/// Tweens a pose, which must outlive the action.
class CCMoveTo final : public CCTween
{
public:
    CCMoveTo(Pose& pose, const Pose& goal, float seconds, Easing easing)
        : CCTween(seconds, easing), m_pose(pose), m_goal(goal)
    {}

private:
    void Start() override { m_from = m_pose; }
    void Apply(float progress) override
    {
        // Rounding would leave it a hair from the goal.
        m_pose = progress == 1 ? m_goal : Blend(m_from, m_goal, progress);
    }

    Pose& m_pose;
    Pose m_from;
    Pose m_goal;
};

} // namespace ufo
