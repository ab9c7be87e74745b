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
    bool usesPhysics = true;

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
