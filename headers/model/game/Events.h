#pragma once

#include "engine/ObjectId.h"
#include "engine/mail/PostOffice.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "model/preset/Launch.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

namespace ufo {

// What the game tells whoever listens. Letters hold values and ids, never pointers: by the time
// one is read, its disk may be flying again as another.

/// How a disk came to be struck.
struct Blow
{
    int rank = 0; ///< 0 for the first disk that a shot or a card reaches, 1 for the next...
    int link =
        0; ///< How many bursts, wrecks or jumps of lightning lie between the shot and this disk.
    bool isPiercing = false;
    std::optional<float> offCentreMetres{}; ///< If the shot itself struck it.
    Cause cause = Cause::Shot;
    Vec2 push{}; ///< The way that it knocks the disk, and how hard: from 0 to 1.
};

/// A hit's worth, with its reasons.
struct Points
{
    int colour = 0;
    int size = 0;
    int speed = 0;
    int combo = 0;
    int streakFactor = 1;
    int cardFactor = 1;

    std::int64_t Total() const
    {
        return std::int64_t{colour + size + speed + combo} * streakFactor * cardFactor;
    }
};

struct RoundStarted
{
    static constexpr std::string_view kName = "RoundStarted";
    int round = 0;
};

struct RoundEnded
{
    static constexpr std::string_view kName = "RoundEnded";
    int round = 0;
    int hits = 0;
    bool isPassed = false;
    int bonus = 0; ///< For a perfect round.
};

struct DiskLaunched
{
    static constexpr std::string_view kName = "DiskLaunched";
    ObjectId id{};
    int round = 0;
    int trial = 0;
    Launch launch;
};

struct DisksCollided
{
    static constexpr std::string_view kName = "DisksCollided";
    ObjectId a{};
    ObjectId b{};
    Vec2 point;
};

struct ObstacleStruck
{
    static constexpr std::string_view kName = "ObstacleStruck";
    ObjectId id{};
    Vec2 point;
};

/// The armour took the hit.
struct DiskDented
{
    static constexpr std::string_view kName = "DiskDented";
    ObjectId id{};
    Vec2 point;
    std::size_t kind = 0;
    int layersLeft = 0;
    Blow blow{};
};

struct DiskHit
{
    static constexpr std::string_view kName = "DiskHit";
    ObjectId id{};
    std::size_t kind = 0;
    Circle disk;
    float burstMetres = 0;
    Blow blow;
    Points points;
    Vec2 velocity{};
    float degrees = 0;
};

struct DiskEscaped
{
    static constexpr std::string_view kName = "DiskEscaped";
    ObjectId id{};
    std::size_t kind = 0;
    Vec2 point{};
};

/// The flight's callback has run, and the disk is back in the pool.
struct DiskFreed
{
    static constexpr std::string_view kName = "DiskFreed";
    ObjectId id{};
    std::size_t kind = 0;
    int ticksInSight = 0;
};

/// A neighbour's burst has reached the disk.
struct BlastArrived
{
    static constexpr std::string_view kName = "BlastArrived";
    ObjectId id{};
    int link = 0;
    Cause cause = Cause::Burst; ///< Another, for a blow that has had to wait.
};

struct LightningJumped
{
    static constexpr std::string_view kName = "LightningJumped";
    Vec2 from;
    Vec2 to;
};

struct ShotFired
{
    static constexpr std::string_view kName = "ShotFired";
    Circle shot;
};

struct ShotMissed
{
    static constexpr std::string_view kName = "ShotMissed";
    Vec2 point;
    int penalty = 0;
};

/// The trigger was pulled with no shell left.
struct OutOfShells
{
    static constexpr std::string_view kName = "OutOfShells";
    Vec2 point;
};

struct CardPlayed
{
    static constexpr std::string_view kName = "CardPlayed";
    std::size_t card = 0;
    Vec2 point;
};

struct CardDrafted
{
    static constexpr std::string_view kName = "CardDrafted";
    std::size_t card = 0;
};

struct ShockwaveSpread
{
    static constexpr std::string_view kName = "ShockwaveSpread";
    Circle area;
};

struct GameOver
{
    static constexpr std::string_view kName = "GameOver";
    std::int64_t score = 0;
};

/// A step has taken it out of the sky, neither hit nor escaped.
struct DiskVanished
{
    static constexpr std::string_view kName = "DiskVanished";
    ObjectId id{};
    std::size_t kind = 0;
    Vec2 point;
};

/// It has become another kind.
struct DiskChanged
{
    static constexpr std::string_view kName = "DiskChanged";
    ObjectId id{};
    std::size_t kind = 0;
    Vec2 point;
    std::size_t oldKind = 0;
    int ticksInSight = 0; ///< Since its launch.
};

struct CounterChanged
{
    static constexpr std::string_view kName = "CounterChanged";
    std::size_t counter = 0;
    int value = 0;
};

/// By a `score` step.
struct PointsAwarded
{
    static constexpr std::string_view kName = "PointsAwarded";
    int points = 0;
    Vec2 point;
};

struct SoundAsked
{
    static constexpr std::string_view kName = "SoundAsked";
    std::string_view name;             ///< In the preset.
    std::optional<std::size_t> kind{}; ///< Of the disk concerned.
};

struct DiskGrabbed
{
    static constexpr std::string_view kName = "DiskGrabbed";
    ObjectId id{};
    Vec2 point;
};

struct DiskDropped
{
    static constexpr std::string_view kName = "DiskDropped";
    ObjectId id{};
    Vec2 point;
};

/// Another disk's shield took the hit.
struct DiskShielded
{
    static constexpr std::string_view kName = "DiskShielded";
    ObjectId id{};
    Vec2 point;
    Blow blow{};
};

/// It is about to act.
struct DiskWarned
{
    static constexpr std::string_view kName = "DiskWarned";
    ObjectId id{};
};

/// A shot has met a disk that takes no harm from it.
struct DiskTouched
{
    static constexpr std::string_view kName = "DiskTouched";
    ObjectId id{};
    Vec2 point;
    float offCentreMetres = 0;
};

using GameEvent =
    std::variant<RoundStarted, RoundEnded, DiskLaunched, DisksCollided, ObstacleStruck, DiskDented,
                 DiskHit, DiskEscaped, DiskFreed, BlastArrived, LightningJumped, ShotFired,
                 ShotMissed, OutOfShells, CardPlayed, CardDrafted, ShockwaveSpread, GameOver,
                 DiskVanished, DiskChanged, CounterChanged, PointsAwarded, SoundAsked, DiskGrabbed,
                 DiskDropped, DiskShielded, DiskWarned, DiskTouched>;
using Mail = PostOffice<GameEvent>;

inline std::string_view NameOf(const GameEvent& event)
{
    return std::visit([](const auto& typed) { return typed.kName; }, event);
}

} // namespace ufo
