// Checks MotionSystem.cpp.
#include "Check.h"
#include "Setup.h"
#include "tools/HeadlessGame.h"

#include <cmath>

using namespace ufo;

namespace lesson7 {

/// How much speed the one disk in the sky gains in the next second.
float GainInASecond(HeadlessGame& game)
{
    const GameObject& disk = *game.Scene().View().sky.Objects().front();
    const float before = disk.motion->velocity.x;
    game.RunTo(game.Scene().View().state.tick + kTicksPerSecond);
    return disk.motion->velocity.x - before;
}

} // namespace lesson7

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson7;
    HeadlessGame game(SetupOf("world: { gravity: 0 }\n"
                              "disks: { tank: { color: red, armour: 1 } }\n"
                              "launchers: { middle: { x: 0.2, y: 0.5, angle: 0 } }\n"
                              "rounds: [{ speed: 0, delay: 0, wind: 4 }]\n"),
                      nullptr);
    game.RunTo(5);

    check.Claim(std::abs(GainInASecond(game) - 2) < 0.01F,
                {"a wind of 4 gives an armoured disk 2", "风力为 4 时，带护甲的飞碟每秒加速 2"});
    game.Scene().GetHit(Aim::At(game.Scene().View().sky.Objects().front()->Position()));
    check.Claim(std::abs(GainInASecond(game) - 4) < 0.01F,
                {"with its armour shot off, it gets 4", "护甲被打掉后，每秒加速 4"});
}
