// The exercise of lesson 6. Mend FollowCamera; the check is below it.
#include "Check.h"
#include "engine/scene/LifeCycleMgr.h"

using namespace ufo;

struct Ship final : IUpdate
{
    void Update(float seconds) override { x += 10 * seconds; }

    float x = 100;
};

/// Should stand over the ship from the start, and after every tick.
struct FollowCamera final : IInit, IPostTick
{
    explicit FollowCamera(const Ship& followed) : ship(followed) {}

    void Init() override { x = ship.x; }
    void PostTick(float seconds) override { x = ship.x; }

    const Ship& ship;
    float x = 0;
};

int main()
{
    Check check;
    for (const int priority : {10, 30})
    {
        std::cout << "The ship has priority 20, and the camera " << priority << ":\n";
        Ship ship;
        FollowCamera camera(ship);
        LifeCycleMgr lifeCycle;
        lifeCycle.Add(ship, "Ship", 20);
        lifeCycle.Add(camera, "FollowCamera", priority);
        lifeCycle.InitArrivals();
        check.That(camera.x == 100, "it is over the ship before the first tick");
        lifeCycle.Tick(1);
        check.That(camera.x == 110, "it is over the ship after a tick");
    }
    return check.Verdict();
}
