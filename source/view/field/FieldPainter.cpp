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

#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

/// In a larger crowd, ornaments would hide the disks and cost more than they do.
constexpr std::size_t kMostOrnamented = 40;

/// No shot is for a resident, so the hand may cover it.
bool IsInFront(const GameObject& disk)
{
    const int layer = disk.attributes->kind->layer;
    return layer > 0 || (layer == 0 && (!disk.IsResident() || disk.StopsShots()));
}

/// The next of a few sizes, so that a disk which grows is not drawn anew for each frame.
float RasterWidthFor(float width)
{
    float raster = 16;
    while (raster < width)
        raster *= 1.5F;
    return raster;
}

} // namespace

FieldPainter::FieldPainter(Gui& gui, const ReadOnlyScene& scene, const Camera& camera, bool isCalm)
    : m_gui(gui), m_canvas(gui.Surface()), m_scene(scene), m_camera(camera), m_seconds(0)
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
    PaintDisks(false);
}

void FieldPainter::PaintTargets()
{
    PaintDisks(true);
    const std::span<const PendingLaunch> pending = m_scene.state.pending;
    for (const PendingLaunch& next : pending.first(std::min(pending.size(), kMostOrnamented)))
        PaintWarning(next);
}

void FieldPainter::PaintDisks(bool areInFront)
{
    // There are few layers, so a pass for each is quicker than a sort.
    constexpr int kNone = std::numeric_limits<int>::max();
    for (int layer = std::numeric_limits<int>::min(), next = kNone; layer != kNone;
         layer = std::exchange(next, kNone))
    {
        for (const GameObject* disk : m_scene.sky.Objects())
        {
            if (!disk->IsTarget() || IsInFront(*disk) != areInFront)
                continue;
            if (const int own = disk->attributes->kind->layer; own == layer)
                PaintTarget(*disk);
            else if (own > layer)
                next = std::min(next, own);
        }
    }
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
            object.collider.WidthMetres() * m_camera.unitsAMetre,
            {},
            -pose.degrees};
}

void FieldPainter::PaintTarget(const GameObject& object)
{
    const DiskKind& kind = *object.attributes->kind;
    const ScriptState changes = object.scripted.value_or(ScriptState{});
    if (changes.opacity <= 0)
        return;
    DiskLook look = LookOf(m_scene.preset, object.attributes->kindIndex);
    look.isArmoured = object.armour.has_value();
    look.colour = changes.colour.value_or(look.colour);
    // Residents came together, and must not move as one.
    const float lead = kind.isResident && kind.frames.size() > 2
                           ? 1.3F * static_cast<float>(NumberOf(object.id) % 16)
                           : 0;
    look.picture =
        PictureOf(m_scene.preset, kind,
                  lead + static_cast<float>(object.attributes->ticksInSight) * kTickSeconds);
    if (changes.remains && look.picture == nullptr)
        return PaintWreck(object, changes);
    look.hasText = look.hasText || changes.text != nullptr;
    if (kind.shape == Shape::Box)
        look.aspect = object.collider.boxMetres.y / object.collider.boxMetres.x;
    Placement placement = PlacementOf(object);
    placement.tint = (look.picture != nullptr ? changes.colour.value_or(Colour()) : Colour())
                         .Faded(changes.opacity);
    // It winds up before it acts, harder and harder.
    if (object.warning && kind.shape != Shape::Box)
        placement.degrees += Heading(m_seconds * 2400).y * (kind.IsBoss() ? 4.0F : 12.0F) *
                             (1 - object.warning->shareLeft);
    if (changes.isResized && kind.shape != Shape::Box)
        placement.rasterWidth = RasterWidthFor(placement.width);

    const bool isOrnamented = m_scene.sky.Objects().size() <= kMostOrnamented;
    if (isOrnamented && kind.glow > 0 && kind.shape != Shape::Box)
        m_canvas.DrawArt("fx/glow",
                         Placement{placement.centre,
                                   std::ceil(std::min(placement.width, 200.0F) / 10) * 15,
                                   look.colour.Faded(0.5F * kind.glow * changes.opacity)}
                             .Steady());
    PaintDisk(m_canvas, look, placement);
    if (look.hasText)
        PaintText(object, look, placement);
    if (isOrnamented && changes.opacity == 1)
        PaintDetails(object, placement);
    PaintSigns(m_canvas, object, m_scene.sky, m_camera);
}

/// As the disk that it was: charred, and with a trail of smoke.
void FieldPainter::PaintWreck(const GameObject& wreck, const ScriptState& changes)
{
    constexpr Colour kCharred{150, 122, 116};
    Placement placement = PlacementOf(wreck);
    const Vec2 back =
        Vec2{-wreck.motion->velocity.x, wreck.motion->velocity.y} * (0.035F * m_camera.unitsAMetre);
    for (int puff = 4; puff > 0 && m_scene.sky.Objects().size() <= kMostOrnamented; --puff)
    {
        const auto lag = static_cast<float>(puff);
        m_canvas.DrawArt(
            "fx/glow",
            Placement{
                placement.centre + back * lag, 60,
                (puff == 1 ? Theme::kGold : Theme::kInk).Faded(changes.opacity * (1.15F - lag / 5))}
                .Steady());
    }
    placement.tint = kCharred.Faded(changes.opacity);
    if (changes.isResized)
        placement.rasterWidth = RasterWidthFor(placement.width);
    DiskLook look = LookOf(m_scene.preset, changes.remains.value_or(Remains{}).kind);
    look.isArmoured = false;
    PaintDisk(m_canvas, look, placement);
}

void FieldPainter::PaintText(const GameObject& disk, const DiskLook& look,
                             const Placement& placement)
{
    constexpr std::size_t kMostBytes = 600;
    const bool hasOwn = disk.scripted && disk.scripted->text != nullptr;
    const std::string_view text =
        m_gui.Say(hasOwn ? *disk.scripted->text : disk.attributes->kind->text);
    PaintDiskText(m_canvas,
                  WithCounters(utf8::replace_invalid(std::string(text.substr(0, kMostBytes))),
                               m_scene.preset, m_scene.state, m_scene.extras),
                  look, placement);
}

void FieldPainter::PaintDetails(const GameObject& disk, const Placement& placement)
{
    // One running light chases along the rim.
    const float along = Heading(m_seconds * 220 + static_cast<float>(NumberOf(disk.id) * 70)).x;
    const Vec2 light = Rotated(
        Vec2{along * 0.38F, 0.075F - 0.045F * along * along} * placement.width, placement.degrees);
    const DiskKind& kind = *disk.attributes->kind;
    const bool isPlain = PictureOf(m_scene.preset, kind) == nullptr;
    if (isPlain && kind.shape != Shape::Box && kind.glow > 0)
        m_canvas.DrawArt("fx/glow", {placement.centre + light, 18, Theme::kPaper});

    // Armour shows as pips over the disk, one for each layer left.
    constexpr int kMostPips = 20;
    const Vec2 box = disk.collider.boxMetres;
    const float height = kind.shape == Shape::Box ? box.y / box.x / 2 : isPlain ? 0.36F : 0.44F;
    const int pips = disk.armour && !kind.IsBoss() ? std::min(disk.armour->layers, kMostPips) : 0;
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
        launch.parent != ObjectId::None || launch.isPlaced)
        return;

    Vec2 at = kScreen.Grown(-24).Nearest(m_camera.ToScreen(launch.pose.position));
    // It keeps off the round's strip.
    if (Box::At(440, 0, 400, 80).Contains(at))
        at.y = 80;
    const float strength = std::min(1.0F, 3 * (1 - secondsLeft / kWarningSeconds));
    const Colour colour = m_scene.preset.disks[launch.kind].colour;
    m_canvas.DrawArt("fx/glow", {at, 96, colour.Faded(strength * 0.8F)});
    m_canvas.DrawArt("ui/warning", {at, 36, Mix(colour, Theme::kPaper, 0.6F).Faded(strength),
                                    -launch.angleDegrees});
}

} // namespace ufo
