// Checks stage 7: a disk bounces once on the ground.
#include "Check.h"
#include "Player.h"

using namespace ufo;

namespace stage7 {

struct Fall
{
    int bounces = 0;
    bool hasLanded = false; ///< Or else it left by a side.
};

/// Follows the next saucer until it is lost.
Fall Follow(Player& player)
{
    Fall fall;
    SeenSaucer last = player.NextSaucer().value_or(SeenSaucer());
    bool isSinking = false;
    for (int frame = 0; frame < 1500 && !player.Saucers().empty(); ++frame)
    {
        const SeenSaucer now = player.Saucers()[0];
        fall.bounces += isSinking && now.y < last.y ? 1 : 0;
        isSinking = now.y > last.y;
        last = now;
        player.NextFrame();
    }
    fall.hasLanded = player.Saucers().empty() && last.y + last.size / 4 > 490;
    return fall;
}

} // namespace stage7

void RunChecks(Check& check, const char* /*file*/)
{
    Player player;
    const stage7::Fall first = stage7::Follow(player);
    Check::Note({"bounces:", "弹起次数："}, std::to_string(first.bounces));
    check.Claim(first.bounces == 1, {"the first disk bounces once", "第一个飞碟弹起一次"});
    check.Claim(player.Number("Lives") == 4, {"in the end it costs one life", "它最终扣掉一条命"});

    bool doesEachBounce = true;
    bool hasAnyLanded = false;
    for (int disk = 0; disk < 4; ++disk)
    {
        const stage7::Fall fall = stage7::Follow(player);
        doesEachBounce = doesEachBounce && fall.bounces == 1;
        hasAnyLanded = hasAnyLanded || fall.hasLanded;
    }
    check.Claim(doesEachBounce, {"each later disk bounces once too", "之后的每个飞碟也都弹起一次"});
    check.Claim(hasAnyLanded, {"at its second touch a disk is lost", "第二次触地时，飞碟就算漏掉"});
}
