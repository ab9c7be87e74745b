#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"
#include "model/preset/Shape.h"

#include <cstddef>
#include <utility>

namespace ufo {

// The parts of which a GameObject is made. They hold data; the systems hold the behaviour.

/// The last two ticks' poses, so that a picture can be drawn, and judged, anywhere between them.
struct Transform
{
    Pose previous;
    Pose current;

    void MoveTo(const Pose& pose) { previous = std::exchange(current, pose); }
    Pose At(float blend) const { return Blend(previous, current, blend); }
};

struct Collider
{
    Shape shape = Shape::Ball;
    float radiusMetres = 0; ///< All of it lies within this.
    float bounce = 0;
    bool isEmerging = false; ///< It meets no other disk until it is clear of them all.
    Vec2 boxMetres{};        ///< The sides, if it is a box.

    float WidthMetres() const { return shape == Shape::Box ? boxMetres.x : 2 * radiusMetres; }

    void Resize(const DiskKind& kind, float widthMetres)
    {
        boxMetres = {widthMetres, kind.heightMetres > 0 ? kind.heightMetres : widthMetres};
        radiusMetres = (shape == Shape::Box ? Length(boxMetres) : widthMetres) / 2;
    }
};

/// What moves has one.
struct Motion
{
    Vec2 velocity;
    float spinDegrees = 0;
    float gravityFactor = 1;
    bool isDriven = false; ///< By a `move` step, and so out of the wind.

    /// Lets gravity pull for a moment, and returns where that takes a thing from `pose`.
    Pose Coast(Pose pose, float gravity, float seconds)
    {
        // Velocity first and then position, as Box2D does it, so that the arcs agree.
        velocity.y -= gravity * gravityFactor * seconds;
        return {pose.position + velocity * seconds, pose.degrees + spinDegrees * seconds};
    }
};

/// What can be shot has one.
struct DiskAttributes
{
    const DiskKind* kind = nullptr;
    std::size_t kindIndex = 0;
    float launchSpeed = 0;
    float secondsLeft = 0; ///< Of its kind's lifetime.
    int ticksInSight = 0;
    bool isFlying = false;    ///< From the start of its CCFlyAction to the end.
    bool isDestroyed = false; ///< Or has vanished.

    bool HasBeenSeen() const { return ticksInSight > 0; }
};

/// Each layer takes one hit in the disk's place.
struct Armour
{
    int layers = 0;
};

/// Blows that are in the mail to it.
struct Blasts
{
    int onTheWay = 0;
};

/// Its armour has been struck.
struct Dent
{
    std::size_t lettersPosted = 0; ///< Up to the one that tells of the last dent.
};

// The rest are for steps.

/// Every disk has one, in a preset that has steps.
struct ScriptState
{
    float headingDegrees = 0; ///< Where it faces while at rest.
    Squad squad;
    int form = 0;                       ///< Counts the times that it has become another kind.
    ObjectId soughtBy = ObjectId::None; ///< The last disk to have moved towards it.
    ObjectId parent = ObjectId::None;
    const LocalText* text = nullptr; ///< In place of its kind's, as the colour is.
    std::optional<Colour> colour{};
    float opacity = 1;
    bool isResized = false;
    std::optional<Remains> remains{};
    double knockedUntilSeconds = -1; ///< On the world's clock.
    ObjectId lastRammed = ObjectId::None;
};

/// It carries another disk.
struct Carrying
{
    ObjectId load = ObjectId::None;
};

/// It is being carried, and its own steps wait.
struct Carried
{
    bool isCarriedOff = false;
};

/// It is about to act.
struct Warning
{
    float shareLeft = 0; ///< From 1 down to 0.
};

} // namespace ufo
