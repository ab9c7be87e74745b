// Checks ScoreController.cpp.
#include "Check.h"
#include "Setup.h"
#include "controller/rules/ScoreController.h"
#include "tools/HeadlessGame.h"

using namespace ufo;

namespace lesson12 {

/// The streak, after five good shots and so many misses.
int StreakAfter(int misses)
{
    HeadlessGame game(SetupOf("world: { gravity: 0 }\n"
                              "disks: { tank: { color: red, armour: 9 } }\n"
                              "launchers: { middle: { x: 0.5, y: 0.5, angle: 0 } }\n"
                              "rounds: [{ speed: 0, delay: 0 }]\n"),
                      nullptr);
    game.RunTo(5);
    for (int shot = 0; shot < 5 + misses; ++shot)
        game.Scene().GetHit(Aim::At(shot < 5 ? Vec2{16, 9} : Vec2{1, 1}));
    return game.Scene().View().state.streak;
}

} // namespace lesson12

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson12;
    check.Claim(StreakAfter(0) == 5 && StreakAfter(1) == 2,
                {"a miss takes a streak of 5 to 2", "打空一枪，连击从 5 变成 2"});
    check.Claim(StreakAfter(2) == 1 && StreakAfter(3) == 0,
                {"two more take it to 1, and to 0", "再打空两枪，依次变成 1 和 0"});

    const GameSetup setup = SetupOf("extends: lesson");
    GameState state(setup);
    Sky sky(setup.preset.world.Bounds(), kDefaultSpatial);
    Mail mail;
    ScoreController score({setup.preset, state, sky, mail});
    state.streak = 8;
    state.modifiers.isStreakSafe = true;
    score.RecordMiss();
    check.Claim(state.streak == 8,
                {"a card that keeps the streak safe still does", "保护连击的卡牌仍然有效"});
}
