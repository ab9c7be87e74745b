#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Pose.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace ufo {

/// A disk's place among those that were launched together.
struct Squad
{
    std::uint32_t id = 0;
    float place = 0; ///< 0 is the middle of their line, and -1 one place to the left of it.

    static Squad Of(std::uint32_t id, int index, int count)
    {
        return {id, static_cast<float>(2 * index - count + 1) / 2};
    }
};

/// What a wreck has of the disk that it was.
struct Remains
{
    std::size_t kind = 0;
    int link = 0; ///< See Blow.
};

/// Everything that is decided about a disk before it flies.
struct Launch
{
    std::size_t kind = 0;
    float sizeMetres = 0;
    Pose pose;
    float speed = 0;
    float angleDegrees = 0;
    float spinDegrees = 0;
    ObjectId parent = ObjectId::None; ///< The disk that it is a piece of, or comes out of.
    bool isEmerging = false;          ///< It starts inside its parent, and waits for no room.
    Squad squad{};
    bool isPlaced = false;           ///< A step has said where, and it waits for no room.
    const LocalText* text = nullptr; ///< A step's, in place of its kind's.
    std::optional<Remains> remains{};

    Vec2 Velocity() const { return Heading(angleDegrees) * speed; }
};

/// What a `launch` step says of one disk. What it leaves open, the round decides.
struct LaunchOrder
{
    std::span<const Pick> launchers{}; ///< None for the round's.
    std::optional<float> angleDegrees{};
    float fanDegrees = 0; ///< Added to the angle.
    std::optional<float> speed{};
};

/// One of the picks, by weight. Some weight must be above 0.
std::size_t RandomPick(std::span<const Pick> picks, Random& random);
const Launcher& RandomLauncher(const Preset& preset, const RoundRules& round, Random& random);

/// Chooses what varies about a disk itself: its size, tilt and spin.
Launch RandomDisk(const Preset& preset, std::size_t kind, Random& random);
/// Chooses that, and its place, angle and speed too.
Launch RandomLaunch(const Preset& preset, const RoundPlan& round, const Launcher& launcher,
                    std::size_t kind, Random& random);

/// The same, as far as the order leaves it open.
Launch RandomLaunch(const Preset& preset, const RoundPlan& round, const LaunchOrder& order,
                    std::size_t kind, Random& random);

} // namespace ufo
