#pragma once

#include "Check.h"
#include "Setup.h"
#include "tools/HeadlessGame.h"

#include <fmt/format.h>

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
        const PresetFile file = ReadPreset(PresetWith(keys, motion));
        if (file.preset)
            m_game.emplace(GameSetup{*file.preset, 1}, nullptr);
        else
            Check::Note({"The preset was refused:", "预设被拒绝了："},
                        file.diagnostics.front().cause);
    }

    /// Whether the disk then flies at that many times its first velocity.
    bool HasFactorAt(float seconds, float factor, float slack = 0.2F)
    {
        const GameObject* disk = DiskAt(seconds);
        if (disk == nullptr)
            return false;
        const Vec2 seen = disk->motion->velocity;
        const Vec2 wanted = Vec2{8, 6} * factor;
        if (Length(seen - wanted) < slack)
            return true;
        Check::Note({"Time, velocity, and what it should be:", "时刻、实际速度和应有的速度："},
                    fmt::format("{} s, ({:.2f}, {:.2f}), ({:.2f}, {:.2f})", seconds, seen.x, seen.y,
                                wanted.x, wanted.y));
        return false;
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
