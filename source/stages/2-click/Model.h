#pragma once
#include <SDL2/SDL_rect.h>

// Lengths are in pixels, from the top left corner.
constexpr int kWidth = 960;
constexpr int kHeight = 540;
using Vec2 = SDL_FPoint; // An x and a y.
constexpr SDL_Color kWhite = {255, 255, 255, 255};

/// One saucer.
struct Disk {
    Vec2 position = {-60, 220}; // Of its centre.
    float size = 120;           // Its width. It is half as high.
    SDL_Color colour = {123, 224, 176, 255};

    bool Contains(Vec2 point) const {
        const float across = (point.x - position.x) / (size / 2);
        const float down = (point.y - position.y) / (size / 4);
        return across * across + down * down <= 1;
    }
    bool HasLeft() const { return position.x > kWidth + size; }
};
