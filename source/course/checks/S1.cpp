// Checks stage 1: the saucer turns round at the edges.
#include "Check.h"
#include "Player.h"

#include <algorithm>
#include <cmath>

using namespace ufo;

namespace stage1 {

struct Journey
{
    float leftmost = 1e6;
    float rightmost = -1e6;
    float pixels = 0;
    int turns = 0;
};

Journey Follow(Player& player, int framesASecond, int seconds)
{
    const auto place = [&player] {
        return player.Saucers().empty() ? -999 : player.Saucers()[0].x;
    };
    player.SetFramesASecond(framesASecond);
    Journey journey;
    float lastStep = 0;
    for (int frame = 0; frame < framesASecond * seconds; ++frame)
    {
        const float before = place();
        player.NextFrame();
        const float step = place() - before;
        journey.leftmost = std::min(journey.leftmost, place());
        journey.rightmost = std::max(journey.rightmost, place());
        journey.pixels += std::abs(step);
        journey.turns += step * lastStep < 0 ? 1 : 0;
        lastStep = step == 0 ? lastStep : step;
    }
    return journey;
}

} // namespace stage1

void RunChecks(Check& check, const char* /*file*/)
{
    Player player;
    player.Wait(2);
    const stage1::Journey slow = stage1::Follow(player, 25, 15);
    const stage1::Journey fast = stage1::Follow(player, 100, 15);
    Check::Note({"its centre went as far right as", "它的中心最右到了"},
                std::to_string(int(fast.rightmost)));
    check.Claim(std::abs(fast.rightmost - 900) < 10,
                {"it turns when its right edge reaches the window's", "右边缘碰到窗口边缘时掉头"});
    Check::Note({"its centre went as far left as", "它的中心最左到了"},
                std::to_string(int(fast.leftmost)));
    check.Claim(std::abs(fast.leftmost - 60) < 10,
                {"it turns when its left edge reaches the window's", "左边缘碰到窗口边缘时掉头"});
    check.Claim(fast.turns >= 3 && fast.turns <= 5 && std::abs(fast.pixels - 15 * 240) < 100,
                {"it flies to and fro at 240 pixels a second", "它以每秒 240 像素的速度来回飞"});
    check.Claim(
        std::abs(slow.pixels - fast.pixels) < 100,
        {"it is as quick on a slow display as on a fast one", "在慢显示器和快显示器上飞得一样快"});
}
