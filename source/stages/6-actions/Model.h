#pragma once
#include <SDL2/SDL_rect.h>

// Lengths are in pixels, from the top left corner.
constexpr int kWidth = 960;
constexpr int kHeight = 540;
constexpr float kGroundY = 500;
constexpr float kGravity = 150;
using Vec2 = SDL_FPoint; // An x and a y.
constexpr SDL_Color kWhite = {255, 255, 255, 255};

struct DiskKind {
    SDL_Color colour = {};
    int points = 0;
};

enum class DiskState { Flying, Hit, Lost };

/// One saucer.
struct Disk {
    Vec2 position = {}; // Of its centre.
    Vec2 velocity = {};
    float size = 0;  // Its width. It is half as high.
    float speed = 0; // At its launch.
    DiskKind kind;
    DiskState state = DiskState::Flying;

    bool Contains(Vec2 point) const {
        const float across = (point.x - position.x) / (size / 2);
        const float down = (point.y - position.y) / (size / 4);
        return across * across + down * down <= 1;
    }
    bool HasLeft() const { return position.x < -size || position.x > kWidth + size; }
    bool HasLanded() const { return position.y + size / 4 >= kGroundY; }

    void Fly(float seconds) {
        velocity.y += kGravity * seconds;
        position.x += velocity.x * seconds;
        position.y += velocity.y * seconds;
    }
};

/// The facts of one game. The controllers write them, and the view reads them.
struct GameState {
    int round = 1;
    int trial = 0;
    int score = 0;
    int lives = 5;
    bool isOver = false;
};
