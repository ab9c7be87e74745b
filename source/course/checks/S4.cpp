// Checks stage 4: three hits in a row win a life.
#include "Check.h"
#include "Player.h"

using namespace ufo;

void RunChecks(Check& check, const char* /*file*/)
{
    Player player;
    const auto livesAfter = [&player](int hits) {
        for (int hit = 0; hit < hits; ++hit)
            player.ShootNextSaucer();
        const int lives = player.Number("Lives").value_or(-1);
        Check::Note({"lives:", "生命："}, std::to_string(lives));
        return lives;
    };
    check.Claim(livesAfter(2) == 5, {"two hits win nothing", "命中两次没有奖励"});
    check.Claim(livesAfter(1) == 6, {"the third wins a life", "第三次命中奖励一条命"});
    check.Claim(livesAfter(3) == 7, {"and so does the sixth", "第六次命中再奖励一条命"});

    const int lives = livesAfter(2);
    player.WaitUntil([&player] { return player.TextThatBegins("Lost").has_value(); }, 20);
    check.Claim(livesAfter(2) == lives - 1 && livesAfter(1) == lives,
                {"a lost disk starts the count again", "漏掉一个飞碟后，重新计数"});
}
