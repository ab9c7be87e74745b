#pragma once

#include <algorithm>
#include <cstdint>

namespace ufo {

/// Red, green, blue and opacity, a byte each.
struct Colour
{
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    static constexpr Colour Hex(std::uint32_t rgb)
    {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    constexpr Colour Faded(float opacity) const
    {
        return {r, g, b,
                static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.0F, 1.0F))};
    }

    bool operator==(const Colour&) const = default;
};

constexpr Colour Mix(Colour from, Colour to, float progress)
{
    const auto channel = [progress](float a, float b) {
        return static_cast<std::uint8_t>(a + (b - a) * progress);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

} // namespace ufo
