// Checks stage 6: the points rise.
#include "Check.h"
#include "Player.h"

#include <cmath>

using namespace ufo;

void RunChecks(Check& check, const char* /*file*/)
{
    Player player;
    const auto height = [&player] { return player.TextThatBegins("+").value_or(SeenText()).y; };
    player.ShootNextSaucer();
    const float start = height();
    player.Wait(0.2);
    const float early = height();
    player.Wait(0.2);
    const float late = height();
    Check::Note({"pixels risen in 0.2 s:", "0.2 秒内上升的像素："},
                std::to_string(int(start - early)));
    check.Claim(std::abs(start - early - 24) < 4,
                {"the points rise at 120 pixels a second", "得分以每秒 120 像素的速度上升"});
    check.Claim(std::abs(early - late - 24) < 4, {"they keep on rising", "它们一直在上升"});
    player.Wait(0.2);
    check.Claim(!player.TextThatBegins("+"),
                {"they are gone after half a second", "半秒之后它们消失"});
    check.Claim(player.ShootNextSaucer() && player.Number("Trial") == 2,
                {"the disk goes back, so the next trial comes", "飞碟被回收，下一次发射随之开始"});
}
