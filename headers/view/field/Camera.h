#pragma once

#include "engine/gui/Canvas.h"
#include "engine/math/Box.h"
#include "engine/math/Circle.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "model/game/IUserAction.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"

namespace ufo {

/// Between the field, in metres with y upwards, and the screen. One camera both draws a frame and
/// judges the clicks on it, so a shot is taken at what the player saw.
struct Camera
{
    float unitsAMetre = 1;
    Vec2 shake{};
    int blend = Aim::kFullBlend;

    Vec2 ToScreen(Vec2 metres) const
    {
        return Vec2{metres.x * unitsAMetre, kScreen.Height() - metres.y * unitsAMetre} + shake;
    }

    Vec2 ToField(Vec2 screen) const
    {
        const Vec2 steady = screen - shake;
        return Vec2{steady.x, kScreen.Height() - steady.y} * (1 / unitsAMetre);
    }

    Box ToScreen(const Box& box) const
    {
        return {ToScreen(Vec2{box.min.x, box.max.y}), ToScreen(Vec2{box.max.x, box.min.y})};
    }
    Circle ToScreen(const Circle& circle) const
    {
        return {ToScreen(circle.centre), circle.radius * unitsAMetre};
    }
    Aim AimAt(Vec2 screen) const { return Aim::At(ToField(kScreen.Nearest(screen)), blend); }
    Pose PoseOf(const GameObject& object) const
    {
        return object.transform.At(Aim{.blend = blend}.BlendFraction());
    }

    /// The topmost disk drawn at that point of the screen, or null.
    const GameObject* DiskAt(const Sky& sky, Vec2 screen) const
    {
        const Aim aim = AimAt(screen);
        return sky.TargetAt(aim.Point(), aim.BlendFraction());
    }
};

} // namespace ufo
