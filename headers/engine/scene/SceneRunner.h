#pragma once

#include "engine/NonCopyable.h"
#include "engine/scene/Director.h"
#include "engine/scene/TickAccumulator.h"

#include <algorithm>

namespace ufo {

/// Turns the seconds of each frame into whole ticks of the Director's scene. A game that can pause,
/// or run at another speed, derives from it.
class SceneRunner : NonCopyable
{
public:
    virtual ~SceneRunner() = default;

    /// Runs the ticks that a frame of this length has earned.
    virtual void Advance(double seconds)
    {
        m_ticksOwed += std::min(seconds * kTicksPerSecond, kMostTicksAFrame);
        RunTicksOwed();
    }
    virtual void Tick() { Director::Instance().CurrentScene().Tick(); }

protected:
    void RunTicksOwed()
    {
        while (MayTick() && m_ticksOwed.TakeTick())
            Tick();
    }
    /// A scene on its way out gets no more.
    virtual bool MayTick() const { return !Director::Instance().IsSceneChanging(); }

    TickAccumulator m_ticksOwed;
};

} // namespace ufo
