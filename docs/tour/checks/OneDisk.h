#pragma once

#include "Setup.h"
#include "tools/HeadlessGame.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

/// A game of one disk, which sets off at (8, 6) m/s through a wide field with no gravity.
class OneDisk
{
public:
    /// `keys` go into the disk's map.
    static std::string PresetWith(const std::string& keys, const std::string& motion = "physics")
    {
        return "world: { gravity: 0, height: 100, motion: " + motion + " }\n" +
               "disks: { ball: { color: red, shape: ball, " + keys + " } }\n" +
               "launchers: { middle: { x: 0.5, y: 0.5, angle: 36.87 } }\n"
               "rounds: [{ speed: 10, delay: 0 }]\n";
    }
    static bool IsAccepted(const std::string& keys)
    {
        return ReadPreset(PresetWith(keys)).preset.has_value();
    }

    explicit OneDisk(const std::string& keys, const std::string& motion = "physics")
    {
        if (IsAccepted(keys))
            m_game.emplace(SetupOf(PresetWith(keys, motion)), nullptr);
    }

    /// Whether the disk then flies at that many times its first velocity.
    bool HasFactorAt(float seconds, float factor, float slack = 0.2F)
    {
        const GameObject* disk = DiskAt(seconds);
        return disk != nullptr && Length(disk->motion->velocity - Vec2{8, 6} * factor) < slack;
    }

    /// Whether its speed falls by the same amount in each tenth of a second between those times.
    bool SlowsEvenly(float fromSeconds, float toSeconds)
    {
        std::vector<float> speeds;
        for (float at = fromSeconds; at < toSeconds && DiskAt(at) != nullptr; at += 0.1F)
            speeds.push_back(Length(DiskAt(at)->motion->velocity));
        std::adjacent_difference(speeds.begin(), speeds.end(), speeds.begin());
        return speeds.size() > 2 &&
               std::all_of(speeds.begin() + 1, speeds.end(), [&](float change) {
                   return change < 0 && std::abs(change - speeds[1]) < 0.01F;
               });
    }

    void ShootAt(float seconds)
    {
        if (const GameObject* disk = DiskAt(seconds))
            m_game->Scene().GetHit(Aim::At(disk->Position()));
    }

    bool IsOverAt(float seconds)
    {
        DiskAt(seconds);
        return m_game && m_game->Scene().IsOver();
    }

private:
    const GameObject* DiskAt(float seconds)
    {
        if (!m_game)
            return nullptr;
        m_game->RunTo(static_cast<int>(std::lround(seconds * kTicksPerSecond)));
        const auto& objects = m_game->Scene().View().sky.Objects();
        return objects.empty() ? nullptr : objects.front();
    }

    std::optional<HeadlessGame> m_game; ///< Empty if the preset was refused.
};

} // namespace ufo
