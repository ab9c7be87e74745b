// The check for lesson 1. Your change goes in source/controller/GameRunner.cpp.
#include "Check.h"
#include "Setup.h"
#include "tools/HeadlessGame.h"

using namespace ufo;

int TicksInOneFrame(float speed, double seconds)
{
    HeadlessGame game(SetupOf("extends: lesson"), nullptr);
    game.Runner().SetSpeed(speed);
    game.Runner().Advance(seconds);
    return game.Scene().View().state.tick;
}

int main()
{
    Check check;
    check.That(TicksInOneFrame(1, 1.0 / 60) == 1, "at speed 1, a frame of 1/60 s runs 1 tick");
    check.That(TicksInOneFrame(8, 1.0 / 60) == 8, "at speed 8, a frame of 1/60 s runs 8 ticks");
    check.That(TicksInOneFrame(1, 10) == 4, "at speed 1, a stall of 10 s runs 4 ticks");
    check.That(TicksInOneFrame(8, 10) == 32, "at speed 8, a stall of 10 s runs 32 ticks");
    check.That(TicksInOneFrame(0.25F, 10) == 4, "in slow motion, the limit is still 4 ticks");
    return check.Verdict();
}
