#include "view/field/detail/ScriptHud.h"

#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/scene/TickAccumulator.h"
#include "model/extras/ExtrasState.h"

#include <algorithm>
#include <string>

namespace ufo {

namespace {

constexpr TextStyle kTopStyle = Theme::kTitle.Sized(24);

float OpacityOf(const Banner& banner, const GameState& state)
{
    const float age = static_cast<float>(state.tick - banner.firstTick + 1) * kTickSeconds;
    return std::min({1.0F, age * 10, (banner.seconds - age) * 5});
}

} // namespace

void PaintBossBar(Gui& gui, const ReadOnlyScene& scene)
{
    const auto disks = scene.sky.Objects();
    const auto found = std::ranges::find_if(disks, [](const GameObject* disk) {
        return disk->IsTarget() && disk->attributes->kind->IsBoss();
    });
    if (found == disks.end())
        return;

    const GameObject& boss = **found;
    const DiskKind& kind = *boss.attributes->kind;
    const float health = static_cast<float>(1 + (boss.armour ? boss.armour->layers : 0)) /
                         static_cast<float>(1 + kind.armour);
    const float top = scene.state.round.plan.Quota() > 0 ? 92 : 60;
    Canvas& canvas = gui.Surface();
    canvas.Fill(Box::At(390, top, 500, 46), Theme::kGlass, 14);
    WriteFitted(canvas, gui.Say(kind.boss), {640, top + 15}, Theme::kTitle.Sized(17), 460);
    canvas.Fill(Box::At(406, top + 29, 468, 10), Theme::kEdge, 5);
    canvas.Fill(Box::At(406, top + 29, std::max(468 * health, 10.0F), 10),
                scene.sky.ShieldOver(boss) != nullptr ? Theme::kIce : Theme::kCoral, 5);
}

bool IsSayingAtTop(Gui& gui, const ReadOnlyScene& scene)
{
    const Banner& banner = scene.extras.banner;
    const RoundPlan& plan = scene.state.round.plan;
    return banner.text && OpacityOf(banner, scene.state) > 0 && banner.seconds <= 6 &&
           !gui.Say(*banner.text).empty() && plan.Quota() == 0 && !plan.rules->HasClock() &&
           gui.Surface().Measure(gui.Say(*banner.text), kTopStyle) < 660;
}

void PaintSaying(Gui& gui, const ReadOnlyScene& scene, float y, float mostWidth)
{
    const Banner& banner = scene.extras.banner;
    const float opacity = OpacityOf(banner, scene.state);
    if (!banner.text || opacity <= 0 || gui.Say(*banner.text).empty())
        return;

    const std::string& text = gui.Say(*banner.text);
    Canvas& canvas = gui.Surface();
    if (IsSayingAtTop(gui, scene))
    {
        canvas.Fill(
            Box::Around({640, 35}, {std::max(canvas.Measure(text, kTopStyle) + 44, 330.0F), 44}),
            Theme::kInk.Faded(0.85F), 22);
        return canvas.Write(text, {640, 35}, kTopStyle.In(Theme::kGold.Faded(opacity)));
    }
    const TextStyle style = Theme::kTitle.Sized(28).In(Theme::kPaper.Faded(opacity));
    const float width = std::min(canvas.Measure(text, style) + 1, mostWidth - 56);
    const float height = canvas.Measure(text, style) > width ? 76 : 38;
    canvas.Fill(Box::At(612 - width / 2, y - 28, width + 56, height + 18),
                Theme::kGlass.Faded(opacity), 16);
    WriteParagraph(canvas, text, Box::At(640 - width / 2, y - 18, width, height), style);
}

void PaintRemarks(Gui& gui, const ReadOnlyScene& scene, const Camera& camera)
{
    constexpr float kMostWidth = 1200;
    Canvas& canvas = gui.Surface();
    for (const Banner& remark : scene.extras.remarks)
    {
        const float opacity = OpacityOf(remark, scene.state);
        if (!remark.text || opacity <= 0)
            continue;
        const std::string& text = gui.Say(*remark.text);
        const TextStyle style = Theme::kTitle.Sized(24).In(Theme::kPaper.Faded(opacity));
        const Vec2 size{std::min(canvas.Measure(text, style), kMostWidth) + 24, 38};
        const Vec2 centre =
            Box{size * 0.5F, kScreen.max - size * 0.5F}.Nearest(camera.ToScreen(remark.point));
        canvas.Fill(Box::Around(centre, size), Theme::kGlass.Faded(opacity), 12);
        WriteFitted(canvas, text, centre, style, kMostWidth);
    }
}

} // namespace ufo
