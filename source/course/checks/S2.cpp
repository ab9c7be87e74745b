// Checks stage 2: a miss costs 5 points.
#include "Check.h"
#include "Player.h"

using namespace ufo;

void RunChecks(Check& check, const char* /*file*/)
{
    Player player;
    const auto score = [&player] {
        const std::optional<int> shown = player.Number("Score");
        Check::Note({"the score was", "分数是"}, shown ? std::to_string(*shown) : "?");
        return shown;
    };
    player.ShootNextSaucer();
    player.ShootNextSaucer();
    check.Claim(score() == 20, {"two hits still score 20", "命中两次仍然得 20 分"});
    player.Click(480, 480);
    player.Wait(0.5);
    check.Claim(score() == 15, {"one miss then leaves 15", "再打空一次，剩 15 分"});
    for (int miss = 0; miss < 5; ++miss)
        player.Click(480, 480);
    check.Claim(score() == 0,
                {"many misses leave 0, and never less", "多次打空后是 0 分，不会更低"});
    player.ShootNextSaucer();
    check.Claim(score() == 10, {"the next hit makes it 10", "再命中一次，变成 10 分"});
}
