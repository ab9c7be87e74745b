// Lesson 6: mend FollowCamera. 第 6 课：修好 FollowCamera。
#include "engine/scene/LifeCycleMgr.h"

using namespace ufo;

struct Ship final : IUpdate
{
    void Update(float seconds) override { x += 10 * seconds; }

    float x = 100;
};

/// Should stand over the ship from the start, and after every tick.
struct FollowCamera final : IUpdate
{
    explicit FollowCamera(const Ship& followed) : ship(followed) {}

    void Update(float seconds) override { x = ship.x; }

    const Ship& ship;
    float x = 0;
};
