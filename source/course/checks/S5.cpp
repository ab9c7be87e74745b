// Checks stage 5: the factory builds five disks ahead.
#include "Check.h"
#include "Player.h"

using namespace ufo;

void RunChecks(Check& check, const char* /*file*/)
{
    Player player;
    const auto built = [&player] {
        const int count = player.Number("Built").value_or(-1);
        Check::Note({"built:", "已创建："}, std::to_string(count));
        return count;
    };
    check.Claim(built() == 5,
                {"five disks are built before the first launch", "第一次发射之前就创建好五个飞碟"});
    check.Claim(player.Saucers().empty(), {"none of them is in the sky", "它们都不在天上"});
    int hits = 0;
    while (hits < 16 && player.ShootNextSaucer())
        ++hits;
    check.Claim(hits == 16 && built() == 5,
                {"sixteen launches build no more", "发射十六次，没有再创建"});
    check.Claim(player.LoseAndPlayAgain() && built() == 5,
                {"nor does a new game", "重新开始也不会再创建"});
}
