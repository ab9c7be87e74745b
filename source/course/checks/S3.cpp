// Checks stage 3: a button pauses the game.
#include "Check.h"
#include "Player.h"

using namespace ufo;

void RunChecks(Check& check, const char* /*file*/)
{
    Player player;
    const auto isMoving = [&player] {
        const SeenSaucer before = player.NextSaucer().value_or(SeenSaucer());
        player.Wait(0.2);
        return player.NextSaucer().value_or(SeenSaucer()).x != before.x;
    };
    const bool wasMoving = isMoving();
    check.Claim(player.Press("Pause"),
                {"there is a button that says Pause", "有一个写着 Pause 的按钮"});
    check.Claim(wasMoving && !isMoving() && !player.Saucers().empty(),
                {"it stops the saucer, which is still drawn", "按下后飞碟停住，但仍然画在屏幕上"});
    player.ShootNextSaucer();
    check.Claim(player.Number("Score") == 0,
                {"a shot in the pause scores nothing", "暂停时射击不得分"});
    check.Claim(player.Press("Resume") && isMoving(),
                {"the button then says Resume, and the saucer flies on",
                 "按钮变成 Resume，按下后飞碟继续飞"});
    player.ShootNextSaucer();
    check.Claim(player.Number("Score") == 10,
                {"after that a hit scores again", "继续之后，命中又能得分"});
}
