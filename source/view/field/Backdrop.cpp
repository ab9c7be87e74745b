#include "view/field/Backdrop.h"

#include "engine/config/yaml/Scalars.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "model/preset/RoundPlan.h"
#include "view/gui/Palette.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace ufo {

namespace {

Theme::Daylight LightAt(float daytime)
{
    const float place = daytime * (Theme::kDay.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(place), Theme::kDay.size() - 2);
    const Theme::Daylight& a = Theme::kDay[index];
    const Theme::Daylight& b = Theme::kDay[index + 1];
    const float rest = place - static_cast<float>(index);
    return {Mix(a.zenith, b.zenith, rest), Mix(a.middle, b.middle, rest),
            Mix(a.horizon, b.horizon, rest), Mix(a.hills, b.hills, rest)};
}

void PaintStars(Canvas& canvas, float brightness)
{
    Random random(7);
    for (int i = 0; i < 170; ++i)
    {
        const float x = random.Between({0, kScreen.Width()});
        const float y = random.Between({0, 560});
        const float size = static_cast<float>(2 + random.Index(2) + (i % 17 == 0 ? 2 : 0));
        canvas.DrawArt("fx/dot", {{x, y},
                                  size,
                                  Theme::kPaper.Faded(brightness * (1 - y / 640) *
                                                      random.Between({0.35F, 1}))});
    }
}

void PaintStill(Canvas& canvas, float daytime)
{
    const Theme::Daylight light = LightAt(daytime);
    canvas.Gradient(Box::At(0, 0, 1280, 340), light.zenith, light.middle);
    canvas.Gradient(Box::At(0, 340, 1280, 270), light.middle, light.horizon);
    canvas.Fill(Box::At(0, 610, 1280, 110), light.horizon, 0);

    const float night = std::clamp((daytime - 0.55F) / 0.45F, 0.0F, 1.0F);
    PaintStars(canvas, std::max(night, 0.3F - 2 * daytime));
    canvas.DrawArt("scenery/moon",
                   {{1040, 300 - 110 * night}, 150, Theme::kPaper.Faded(night * 0.8F)});
    // The sun keeps to the hills, where it cannot be taken for a target.
    const Vec2 sun{300 + 1150 * daytime, 562 - 12 * Heading(daytime * 320).y};
    canvas.DrawArt("scenery/sun",
                   {sun, 520, Mix(light.horizon, Theme::kPaper, 0.65F).Faded(1 - 2 * night)});

    canvas.DrawArt(
        "scenery/hills-far",
        {{640, 610}, 1280, Mix(light.hills, Mix(light.horizon, light.middle, 0.55F), 0.68F)});
    canvas.DrawArt("scenery/hills-middle",
                   {{640, 640}, 1280, Mix(light.hills, light.middle, 0.42F)});
    canvas.DrawArt("scenery/farm", {{640, 620}, 1280, light.hills});
    canvas.DrawArt("scenery/farm-lights",
                   {{640, 620}, 1280, Theme::kGold.Faded(std::abs(daytime - 0.25F) * 2.2F)});
}

} // namespace

void PaintBackdrop(Canvas& canvas, float daytime, float cloudSeconds)
{
    // Painting the still part is dear without a GPU, so the day moves on in small steps.
    constexpr float kSteps = 56;
    const float step = std::round(daytime * kSteps);
    canvas.DrawLayer({static_cast<std::uint64_t>(step), kScreen.max,
                      [&] { PaintStill(canvas, step / kSteps); }, true},
                     {kScreen.Centre(), kScreen.Width()});

    struct Cloud
    {
        float x, y, width, speed;
    };
    const Colour tint =
        Mix(LightAt(step / kSteps).horizon, Theme::kPaper, 0.4F).Faded(0.3F - 0.2F * step / kSteps);
    for (const Cloud& cloud : {Cloud{330, 190, 320, 7}, Cloud{900, 300, 260, 4.5F},
                               Cloud{1380, 130, 220, 5.5F}, Cloud{620, 410, 180, 3}})
    {
        const float x =
            std::fmod(cloud.x + cloud.speed * cloudSeconds, kScreen.Width() + 360) - 180;
        canvas.DrawArt("scenery/cloud", Placement{{x, cloud.y}, cloud.width, tint}.Steady());
    }
}

bool PaintOwnBackdrop(Canvas& canvas, const ReadOnlyScene& scene)
{
    const std::string backdrop = SettingOf(scene.preset, *scene.state.round.plan.rules).backdrop;
    if (const HeldFile* picture = FileOf(scene.preset.pictures, backdrop))
        return canvas.DrawPicture(
            {picture->Checksum(), picture->bytes, Fit::Cover, kScreen.Height() / kScreen.Width()},
            {kScreen.Centre(), kScreen.Width()});
    const std::optional<Colour> colour = ParseColour(backdrop);
    if (colour)
        canvas.Fill(kScreen, *colour, 0);
    return colour.has_value();
}

float DaytimeOf(const ReadOnlyScene& scene)
{
    const int lastRound = std::clamp(RoundCount(scene.preset), 2, 10);
    return std::min(
        static_cast<float>(scene.state.round.number - 1) / static_cast<float>(lastRound - 1), 1.0F);
}

} // namespace ufo
