// Checks 06-lifecycle.cpp.
#include "06-lifecycle.cpp"
#include "Check.h"

using namespace ufo;

namespace lesson6 {

/// How far the camera is from the ship after so many ticks. The ship has priority 20.
float LagAfter(int ticks, int priority)
{
    Ship ship;
    FollowCamera camera(ship);
    ship.x = 70;
    LifeCycleMgr lifeCycle;
    lifeCycle.Add(ship, 20);
    lifeCycle.Add(camera, priority);
    lifeCycle.InitArrivals();
    for (int tick = 0; tick < ticks; ++tick)
        lifeCycle.Tick(1);
    return 70 + 10 * static_cast<float>(ticks) - camera.x;
}

} // namespace lesson6

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson6;
    check.Claim(LagAfter(0, 10) == 0 && LagAfter(0, 30) == 0,
                {"it starts over the ship, wherever the scene has put that",
                 "无论场景把飞船放在哪里，相机一开始就对准它"});
    check.Claim(
        LagAfter(1, 30) == 0 && LagAfter(3, 30) == 0,
        {"it keeps up, with a later priority than the ship's", "优先级排在飞船之后时，相机跟得上"});
    check.Claim(LagAfter(1, 10) == 0 && LagAfter(3, 10) == 0,
                {"it keeps up, with an earlier priority", "优先级排在飞船之前时，相机也跟得上"});
}
