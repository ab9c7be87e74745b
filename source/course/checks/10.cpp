// Checks FanLayout.cpp.
#include "Check.h"
#include "view/hand/FanLayout.h"

#include <cmath>

using namespace ufo;

namespace lesson10 {

bool HasScale(const Fan& fan, std::size_t index, float scale)
{
    return std::abs(FanPose(fan, index).scale - scale) < 0.001F;
}

bool NeverFlickers(Fan fan)
{
    for (float y = 400; y < 720; y += 7)
    {
        for (float x = 0; x < 1280; x += 7)
        {
            fan.hovered = PickCard(fan, {x, y});
            if (PickCard(fan, {x, y}) != fan.hovered)
                return false;
        }
    }
    return true;
}

} // namespace lesson10

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson10;
    const Fan resting{.count = 5, .fullCount = 5};
    const Fan hovered{.count = 5, .fullCount = 5, .hovered = 2};

    check.Claim(HasScale(hovered, 1, 0.8F) && HasScale(hovered, 3, 0.8F),
                {"neighbours are at 0.8", "相邻的牌缩放为 0.8"});
    check.Claim(HasScale(hovered, 0, 0.9F) && HasScale(hovered, 4, 0.9F),
                {"the next are at 0.9", "再外一张缩放为 0.9"});
    check.Claim(HasScale(hovered, 2, kHoverScale),
                {"the hovered card is still enlarged", "悬停的牌仍然放大"});
    check.Claim(HasScale(resting, 1, 1),
                {"with no hover, a card has its full size", "没有悬停时，牌保持原大"});
    check.Claim(NeverFlickers(resting),
                {"a resting pointer keeps its card", "鼠标不动时，选中的牌不会闪烁"});
}
