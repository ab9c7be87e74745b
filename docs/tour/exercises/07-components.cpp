// The check for lesson 7. Your change goes in source/controller/flight/MotionSystem.cpp.
#include "Check.h"
#include "Setup.h"
#include "tools/HeadlessGame.h"

#include <cmath>

using namespace ufo;

/// How much speed the one disk in the sky gains in the next second.
float GainInASecond(HeadlessGame& game)
{
    const GameObject& disk = *game.Scene().View().sky.Objects().front();
    const float before = disk.motion->velocity.x;
    game.RunTo(game.Scene().View().state.tick + kTicksPerSecond);
    return disk.motion->velocity.x - before;
}

int main()
{
    HeadlessGame game(SetupOf("world: { gravity: 0 }\n"
                              "disks: { tank: { color: red, armour: 1 } }\n"
                              "launchers: { middle: { x: 0.2, y: 0.5, angle: 0 } }\n"
                              "rounds: [{ speed: 0, delay: 0, wind: 4 }]\n"),
                      nullptr);
    game.RunTo(5);

    Check check;
    check.That(std::abs(GainInASecond(game) - 2) < 0.01F, "a wind of 4 gives an armoured disk 2");
    game.Scene().GetHit(Aim::At(game.Scene().View().sky.Objects().front()->Position()));
    check.That(std::abs(GainInASecond(game) - 4) < 0.01F, "with its armour shot off, it gets 4");
    return check.Verdict();
}
