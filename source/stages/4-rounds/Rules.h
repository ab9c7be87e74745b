#pragma once
#include "Model.h"
#include <cmath>
#include <random>
#include <vector>

constexpr int kTrialsInARound = 10;
inline std::mt19937 g_random;

/// The whole numbers from low to high.
struct Range {
    int low = 0, high = 0;
    int Pick() const { return std::uniform_int_distribution(low, high)(g_random); }
};

/// The rule of one round. Each trial and each disk is drawn from it at random.
struct Round {
    std::vector<DiskKind> kinds;
    Range size, place, speed, angle, count;

    /// Makes the disk ready to fly in, from the left or from the right.
    void SetUp(Disk& disk) const {
        const float way = Range{0, 1}.Pick() == 0 ? 1 : -1;
        const float radians = float(angle.Pick()) * 3.14159F / 180;
        disk.kind = kinds.at(std::size_t(Range{0, int(kinds.size()) - 1}.Pick()));
        disk.size = float(size.Pick());
        disk.speed = float(speed.Pick());
        disk.position = {(kWidth - way * (kWidth + disk.size)) / 2, kGroundY - float(place.Pick())};
        disk.velocity = {way * disk.speed * std::cos(radians), -disk.speed * std::sin(radians)};
    }
};

inline std::vector<Round> MakeRounds() {
    const DiskKind green = {{123, 224, 176, 255}, 10};
    const DiskKind gold = {{255, 200, 97, 255}, 20};
    const DiskKind red = {{255, 112, 104, 255}, 30};
    // The kinds, and then the size, place, speed, angle and count.
    return {{{green}, {110, 130}, {150, 250}, {220, 260}, {25, 45}, {1, 1}},
            {{green, gold}, {95, 115}, {130, 280}, {260, 310}, {20, 40}, {2, 2}},
            {{gold, red}, {80, 100}, {110, 280}, {300, 360}, {15, 38}, {2, 3}},
            {{green, gold, red}, {65, 85}, {90, 280}, {350, 420}, {10, 32}, {3, 4}}};
}
