#include "view/field/detail/Threats.h"

#include "engine/gui/Theme.h"
#include "view/field/DiskArt.h"

#include <algorithm>
#include <cmath>

namespace ufo {

namespace {

Circle DrawnCircleOf(const GameObject& disk, const Camera& camera)
{
    return camera.ToScreen(Circle{camera.PoseOf(disk).position, disk.collider.radiusMetres});
}

/// Rings that climb from the load to its carrier, and narrow as they go.
void PaintBeam(Canvas& canvas, const Circle& carrier, const Circle& load, float seconds)
{
    const Vec2 foot = load.centre + Vec2{0, load.radius * 0.7F};
    const int rings = std::clamp(static_cast<int>(Length(foot - carrier.centre) / 13), 4, 40);
    const float climb = seconds * 3 - std::floor(seconds * 3);
    const float widest = std::min(load.radius * 3, 300.0F);
    for (int i = 0; i < rings; ++i)
    {
        const float along = (static_cast<float>(i) + climb) / static_cast<float>(rings);
        canvas.DrawArt("fx/beam", {Lerp(foot, carrier.centre, along), widest * (1 - 0.65F * along),
                                   Theme::kMint.Faded(0.85F), 0, widest});
    }
}

} // namespace

void PaintReach(Canvas& canvas, const GameObject& disk, const Sky& sky, const Camera& camera,
                float seconds)
{
    const Circle drawn = DrawnCircleOf(disk, camera);
    if (const GameObject* load = disk.carrying ? sky.Find(disk.carrying->load) : nullptr)
        PaintBeam(canvas, drawn, DrawnCircleOf(*load, camera), seconds);
    if (const float reach = disk.attributes->kind->shieldMetres; reach > 0)
        PaintRing(canvas, {drawn.centre, reach * camera.unitsAMetre}, Theme::kIce, seconds * 12);
    if (const GameObject* guard = sky.ShieldOver(disk))
        canvas.Line(DrawnCircleOf(*guard, camera).centre, drawn.centre, Theme::kIce.Faded(0.6F), 3);
}

void PaintSigns(Canvas& canvas, const GameObject& disk, const Sky& sky, const Camera& camera)
{
    const Circle drawn = DrawnCircleOf(disk, camera);
    if (sky.ShieldOver(disk) != nullptr)
        canvas.DrawArt(
            "fx/bubble",
            Placement{drawn.centre, std::ceil(std::min(drawn.radius, 200.0F) / 4) * 9, Theme::kIce}
                .Steady());
    if (const float left = disk.warning.value_or(Warning{}).shareLeft; left > 0)
    {
        PaintRing(canvas, {drawn.centre, drawn.radius + 6 + 36 * left}, Theme::kCoral);
        canvas.DrawArt(
            "ui/alert",
            {kScreen.Grown(-20).Nearest(drawn.centre + Vec2{0.8F, -0.8F} * drawn.radius), 36});
    }
}

} // namespace ufo
