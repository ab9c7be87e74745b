#include "view/field/Debris.h"

#include "engine/action/Easing.h"
#include "engine/math/Random.h"
#include "view/field/DiskArt.h"

#include <cstdint>

namespace ufo {

void Debris::Advance(float seconds)
{
    constexpr float kFall = 700;
    state.ageSeconds += seconds;
    if (state.kind != DebrisKind::Shard)
        return;
    state.velocity.y += kFall * seconds;
    state.position = state.position + state.velocity * seconds;
    state.degrees += state.velocity.x * 3 * seconds;
}

void Debris::Paint(Canvas& canvas) const
{
    const float progress = state.ageSeconds / state.lifeSeconds;
    const Colour colour = state.colour.Faded(1 - Ease(Easing::InQuad, progress));
    switch (state.kind)
    {
    case DebrisKind::Shard:
        canvas.DrawArt("fx/shard", {state.position, state.size, colour, state.degrees, 20});
        break;
    case DebrisKind::Flash: canvas.DrawArt("fx/flash", {state.position, state.size, colour}); break;
    case DebrisKind::Ring:
        PaintRing(canvas,
                  {state.position, state.size * Lerp(0.3F, 1, Ease(Easing::OutCubic, progress))},
                  colour);
        break;
    case DebrisKind::Mark: canvas.DrawArt("ui/cross", {state.position, state.size, colour}); break;
    case DebrisKind::Bolt: PaintBolt(canvas, colour); break;
    }
}

void Debris::PaintBolt(Canvas& canvas, Colour colour) const
{
    constexpr int kKinks = 7;
    Random random(static_cast<std::uint64_t>(state.degrees));
    Vec2 from = state.position;
    for (int i = 1; i <= kKinks; ++i)
    {
        const Vec2 swerve = Heading(random.Between({0, 360})) * (i == kKinks ? 0.0F : 15.0F);
        const Vec2 to = state.position + state.velocity * (static_cast<float>(i) / kKinks) + swerve;
        canvas.Line(from, to, colour.Faded(0.35F), 9);
        canvas.Line(from, to, Mix(colour, Colour{}.Faded(static_cast<float>(colour.a) / 255), 0.7F),
                    3);
        from = to;
    }
}

} // namespace ufo
