#include "view/field/FieldPainter.h"

#include "engine/ObjectId.h"
#include "engine/gui/Theme.h"
#include "engine/math/Circle.h"
#include "engine/math/Colour.h"
#include "engine/math/Pose.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameSetup.h"
#include "model/game/IUserAction.h"
#include "model/preset/Launch.h"
#include "view/field/DiskArt.h"
#include "view/field/detail/Threats.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

namespace ufo {

namespace {

/// In a larger crowd, ornaments would hide the disks and cost more than they do.
constexpr std::size_t kMostOrnamented = 40;

} // namespace

FieldPainter::FieldPainter(Canvas& canvas, const ReadOnlyScene& scene, const Camera& camera,
                           bool isCalm)
    : m_canvas(canvas), m_scene(scene), m_camera(camera), m_seconds(0)
{
    const float sinceTick =
        Aim{.blend = camera.blend}.BlendFraction() * kTickSeconds * scene.state.modifiers.timeScale;
    if (!isCalm)
        m_seconds = static_cast<float>(scene.state.worldSeconds) + sinceTick;
}

void FieldPainter::PaintScenery()
{
    PaintWind();
    PaintEffects();
    for (const GameObject* object : m_scene.sky.Objects())
    {
        if (!object->attributes)
            m_canvas.DrawArt("scenery/rock", PlacementOf(*object));
        else if (object->IsTarget())
            PaintReach(m_canvas, *object, m_scene.sky, m_camera, m_seconds);
    }
    // No shot is for them, so the hand may cover them.
    for (const GameObject* object : m_scene.sky.Objects())
    {
        if (object->IsTarget() && object->IsResident())
            PaintTarget(*object);
    }
}

void FieldPainter::PaintTargets()
{
    for (const GameObject* object : m_scene.sky.Objects())
    {
        if (object->IsTarget() && !object->IsResident())
            PaintTarget(*object);
    }
    const std::span<const PendingLaunch> pending = m_scene.state.pending;
    for (const PendingLaunch& next : pending.first(std::min(pending.size(), kMostOrnamented)))
        PaintWarning(next);
}

void FieldPainter::PaintWind()
{
    const float wind = m_scene.state.round.plan.rules->wind;
    Random random(3);
    for (int i = 0; i < 14 && wind != 0; ++i)
    {
        const float y = random.Between({90, 560});
        const float start = random.Fraction();
        const float travel = start + m_seconds * wind * random.Between({0.08F, 0.16F});
        m_canvas.DrawArt("fx/gust", Placement{{(travel - std::floor(travel)) * 1440 - 80, y},
                                              130,
                                              Theme::kPaper.Faded(0.3F),
                                              wind > 0 ? 0.0F : 180.0F}
                                        .Steady());
    }
}

void FieldPainter::PaintEffects()
{
    for (const ActiveEffect& effect : m_scene.extras.effects)
    {
        if (effect.area.radius == 0)
            continue;
        const Circle area = m_camera.ToScreen(effect.area);
        PaintRing(m_canvas, area, Theme::kIce.Faded(0.6F), m_seconds * 15);
        m_canvas.DrawArt("fx/glow", Placement{area.centre, 200, Theme::kInk}.Steady());
        m_canvas.DrawArt("icons/spiral",
                         {area.centre, 96, Theme::kIce.Faded(0.8F), m_seconds * -200});
    }
    if (const float slowness = 1 - m_scene.state.modifiers.timeScale; slowness > 0)
    {
        for (const float inset : {0.0F, 6.0F, 12.0F})
            m_canvas.Outline(kScreen.Grown(-inset),
                             Theme::kIce.Faded(slowness * (0.5F - inset / 30)), 0, 6);
    }
}

Placement FieldPainter::PlacementOf(const GameObject& object) const
{
    const Pose pose = m_camera.PoseOf(object);
    return {m_camera.ToScreen(pose.position),
            2 * object.collider.radiusMetres * m_camera.unitsAMetre,
            {},
            -pose.degrees};
}

void FieldPainter::PaintTarget(const GameObject& object)
{
    const Placement placement = PlacementOf(object);
    DiskLook look = LookOf(m_scene.preset, object.attributes->kindIndex);
    look.isArmoured = object.armour.has_value();
    const bool isOrnamented = m_scene.sky.Objects().size() <= kMostOrnamented;
    if (isOrnamented)
        m_canvas.DrawArt("fx/glow",
                         Placement{placement.centre,
                                   std::ceil(std::min(placement.width, 200.0F) / 10) * 15,
                                   look.colour.Faded(0.5F)}
                             .Steady());
    PaintDisk(m_canvas, look, placement);
    if (isOrnamented)
        PaintDetails(object, placement);
    PaintSigns(m_canvas, object, m_scene.sky, m_camera);
}

void FieldPainter::PaintDetails(const GameObject& disk, const Placement& placement)
{
    // One running light chases along the rim.
    const float along = Heading(m_seconds * 220 + static_cast<float>(NumberOf(disk.id) * 70)).x;
    const Vec2 light = Rotated(
        Vec2{along * 0.38F, 0.075F - 0.045F * along * along} * placement.width, placement.degrees);
    if (disk.attributes->kind->image.empty())
        m_canvas.DrawArt("fx/glow", {placement.centre + light, 18, Theme::kPaper});

    // Armour shows as pips over the disk, one for each layer left.
    constexpr int kMostPips = 20;
    const float height = disk.attributes->kind->image.empty() ? 0.36F : 0.44F;
    const int pips = disk.armour && !disk.attributes->kind->IsBoss()
                         ? std::min(disk.armour->layers, kMostPips)
                         : 0;
    for (int i = 0; i < pips; ++i)
        m_canvas.DrawArt("ui/pip",
                         {placement.centre + Vec2{static_cast<float>(2 * i - pips + 1) * 8,
                                                  -placement.width * height - 18},
                          15});
}

void FieldPainter::PaintWarning(const PendingLaunch& pending)
{
    constexpr float kWarningSeconds = 0.9F;
    const Launch& launch = pending.launch;
    const auto secondsLeft = static_cast<float>(pending.dueSeconds - m_scene.state.worldSeconds);
    if (m_scene.preset.disks[launch.kind].isResident || secondsLeft > kWarningSeconds ||
        launch.parent != ObjectId::None)
        return;

    const Vec2 at = kScreen.Grown(-24).Nearest(m_camera.ToScreen(launch.pose.position));
    const float strength = std::min(1.0F, 3 * (1 - secondsLeft / kWarningSeconds));
    const Colour colour = m_scene.preset.disks[launch.kind].colour;
    m_canvas.DrawArt("fx/glow", {at, 96, colour.Faded(strength * 0.8F)});
    m_canvas.DrawArt("ui/warning", {at, 36, Mix(colour, Theme::kPaper, 0.6F).Faded(strength),
                                    -launch.angleDegrees});
}

} // namespace ufo
