// The check for lesson 10. Your change goes in source/view/hand/FanLayout.cpp.
#include "Check.h"
#include "view/hand/FanLayout.h"

#include <cmath>

using namespace ufo;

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

int main()
{
    const Fan resting{.count = 5, .fullCount = 5};
    const Fan hovered{.count = 5, .fullCount = 5, .hovered = 2};

    Check check;
    check.That(HasScale(hovered, 1, 0.8F) && HasScale(hovered, 3, 0.8F), "neighbours are at 0.8");
    check.That(HasScale(hovered, 0, 0.9F) && HasScale(hovered, 4, 0.9F), "the next are at 0.9");
    check.That(HasScale(hovered, 2, kHoverScale), "the hovered card is still enlarged");
    check.That(HasScale(resting, 1, 1), "with no hover, a card has its full size");
    check.That(NeverFlickers(resting), "a resting pointer keeps its card");
    return check.Verdict();
}
