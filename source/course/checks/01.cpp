// Checks GameRunner.cpp.
#include "Check.h"
#include "Setup.h"
#include "tools/HeadlessGame.h"

using namespace ufo;

namespace lesson1 {

int TicksInOneFrame(float speed, double seconds)
{
    HeadlessGame game(SetupOf("extends: lesson"), nullptr);
    game.Runner().SetSpeed(speed);
    game.Runner().Advance(seconds);
    return game.Scene().View().state.tick;
}

} // namespace lesson1

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson1;
    check.Claim(TicksInOneFrame(1, 1.0 / 60) == 1, {"at speed 1, a frame of 1/60 s runs 1 tick",
                                                    "速度为 1 时，1/60 秒的一帧运行 1 个逻辑帧"});
    check.Claim(TicksInOneFrame(8, 1.0 / 60) == 8, {"at speed 8, a frame of 1/60 s runs 8 ticks",
                                                    "速度为 8 时，1/60 秒的一帧运行 8 个逻辑帧"});
    check.Claim(TicksInOneFrame(1, 10) == 4, {"at speed 1, a stall of 10 s runs 4 ticks",
                                              "速度为 1 时，卡住 10 秒只补 4 个逻辑帧"});
    check.Claim(TicksInOneFrame(8, 10) == 32, {"at speed 8, a stall of 10 s runs 32 ticks",
                                               "速度为 8 时，卡住 10 秒只补 32 个逻辑帧"});
    check.Claim(TicksInOneFrame(0.25F, 10) == 4,
                {"in slow motion, the limit is still 4 ticks", "慢放时，上限仍是 4 个逻辑帧"});
}
