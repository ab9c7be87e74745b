#include "engine/platform/WindowPlace.h"

#include <algorithm>
#include <cstdint>

namespace ufo {

namespace {

constexpr int kTitleBarHeight = 40;

std::int64_t SharedArea(const WindowPlace& a, const WindowPlace& b)
{
    const std::int64_t width = std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x);
    const std::int64_t height = std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y);
    return width > 0 && height > 0 ? width * height : 0;
}

} // namespace

Keys KeysOf(WindowPlace& place)
{
    constexpr double kFarthest = 100000;
    return {{"x", NumberField{&place.x, Whole(-kFarthest, kFarthest)}},
            {"y", NumberField{&place.y, Whole(-kFarthest, kFarthest)}},
            {"width", NumberField{&place.width, Whole(160, kFarthest)}},
            {"height", NumberField{&place.height, Whole(90, kFarthest)}},
            {"maximised", FlagField{&place.isMaximised}}};
}

WindowPlace FirstPlaceOn(const WindowPlace& display)
{
    // In steps of 16 by 9: 1280 by 720 if that fits, and two thirds of a large display.
    const int fits = std::min(display.width / 16, (display.height - kTitleBarHeight) / 9);
    const int fills = std::min(display.width / 16, display.height / 9);
    const int steps = std::max({10, std::min(80, fits), fills * 2 / 3});
    return KeptOnScreen({display.x + (display.width - 16 * steps) / 2,
                         display.y + (display.height - 9 * steps) / 2, 16 * steps, 9 * steps},
                        {&display, 1});
}

WindowPlace KeptOnScreen(WindowPlace place, std::span<const WindowPlace> displays)
{
    const WindowPlace& display = *std::ranges::max_element(
        displays, {}, [&place](const WindowPlace& one) { return SharedArea(one, place); });
    place.width = std::min(place.width, display.width);
    place.height = std::min(place.height, display.height - kTitleBarHeight);
    place.x = std::clamp(place.x, display.x, display.x + display.width - place.width);
    place.y =
        std::clamp(place.y, display.y + kTitleBarHeight, display.y + display.height - place.height);
    return place;
}

} // namespace ufo
