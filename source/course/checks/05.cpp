// Checks KinematicFlight.cpp.
#include "Check.h"
#include "Setup.h"
#include "tools/HeadlessGame.h"

#include <string>

using namespace ufo;

namespace lesson5 {

/// Throws a disk to the right at 10 m/s, with a rock in mid-field. Returns its velocity 2 s later.
Vec2 VelocityLater(const std::string& motion, const std::string& height)
{
    HeadlessGame game(SetupOf("world: { gravity: 0, motion: " + motion + " }\n" +
                              "launchers: { left: { x: 0.1, y: " + height + ", angle: 0 } }\n" +
                              "disks: { ball: { color: red, shape: ball, bounce: 1 } }\n"
                              "obstacles: { rock: { x: 0.5, y: 0.5, bounce: 1 } }\n"
                              "rounds: [{ speed: 10, delay: 0 }]\n"),
                      nullptr);
    game.RunTo(2 * kTicksPerSecond);
    for (const GameObject* object : game.Scene().View().sky.Objects())
    {
        if (object->motion)
            return object->motion->velocity;
    }
    return {};
}

bool IsNear(Vec2 a, Vec2 b)
{
    return Length(a - b) < 0.1F;
}

} // namespace lesson5

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson5;
    check.Claim(IsNear(VelocityLater("physics", "0.5"), {-10, 0}),
                {"with Box2D, a disk comes back", "使用 Box2D 时，飞碟会弹回来"});
    check.Claim(IsNear(VelocityLater("kinematic", "0.5"), {-10, 0}),
                {"so does a kinematic disk", "运动学模式下的飞碟也会弹回来"});
    check.Claim(IsNear(VelocityLater("kinematic", "0.9"), {10, 0}),
                {"one that misses flies on", "没碰到岩石的飞碟继续飞"});
    const Vec2 glancing = VelocityLater("kinematic", "0.58");
    check.Claim(glancing.y > 5 && std::abs(Length(glancing) - 10) < 0.1F,
                {"one that strikes the rock's upper side goes up, as fast as before",
                 "擦到岩石上侧的飞碟向上弹开，速率不变"});
}
