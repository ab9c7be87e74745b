// The check for lesson 5. Your change goes in source/controller/flight/KinematicFlight.cpp.
#include "Check.h"
#include "Setup.h"
#include "tools/HeadlessGame.h"

#include <string>

using namespace ufo;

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

int main()
{
    Check check;
    check.That(IsNear(VelocityLater("physics", "0.5"), {-10, 0}), "with Box2D, a disk comes back");
    check.That(IsNear(VelocityLater("kinematic", "0.5"), {-10, 0}), "so does a kinematic disk");
    check.That(IsNear(VelocityLater("kinematic", "0.9"), {10, 0}), "one that misses flies on");
    const Vec2 glancing = VelocityLater("kinematic", "0.58");
    check.That(glancing.y > 5 && std::abs(Length(glancing) - 10) < 0.1F,
               "one that strikes the rock's upper side goes up, as fast as before");
    return check.Verdict();
}
