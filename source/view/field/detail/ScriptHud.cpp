#include "view/field/detail/ScriptHud.h"

#include "engine/gui/TextLayout.h"
#include "engine/scene/TickAccumulator.h"
#include "model/extras/ExtrasState.h"
#include "view/gui/Palette.h"
#include "view/hand/CardFace.h"
#include "view/hand/FanLayout.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>

namespace ufo {

namespace {

constexpr float kCounterHeight = 38;

void PaintCounter(Gui& gui, const CounterKind& counter, int value, float top)
{
    constexpr int kMostIcons = 8;
    constexpr float kPitch = 27;
    Canvas& canvas = gui.Surface();

    // Icons alone can show a value that falls from its start, such as lives.
    const int slots = std::max(value, counter.start);
    const bool isRow = counter.hasIcon && counter.start > 0 && value >= 0 && slots <= kMostIcons;
    const int icons = isRow ? slots : int{counter.hasIcon};
    const std::string digits = isRow ? ""
                               : counter.max == CounterKind::kMost
                                   ? std::to_string(value)
                                   : fmt::format("{} / {}", value, counter.max);

    const TextStyle labelStyle = Theme::kSmall.Sized(16);
    const TextStyle digitStyle = Theme::kHeading.Sized(20);
    const std::string& label = gui.Say(counter.label);
    const float labelWidth =
        label.empty() ? 0 : std::min(canvas.Measure(label, labelStyle), 170.0F) + 10;
    const float iconsWidth = kPitch * static_cast<float>(icons);
    const float y = top + kCounterHeight / 2;

    canvas.Fill(Box::At(16, top, 32 + labelWidth + iconsWidth + canvas.Measure(digits, digitStyle),
                        kCounterHeight),
                Theme::kGlass, 12);
    WriteFitted(canvas, label, {32, y}, labelStyle, 170);
    const std::string art =
        fmt::format("icons/{}", kIconNames[static_cast<std::size_t>(counter.icon)]);
    for (int i = 0; i < icons; ++i)
        canvas.DrawArt(art, {{44 + labelWidth + kPitch * static_cast<float>(i), y},
                             26,
                             isRow && i >= value ? Theme::kEdge
                             : isRow             ? Theme::kCoral
                                                 : Theme::kGold});
    canvas.Write(digits, {32 + labelWidth + iconsWidth, y}, digitStyle);
}

} // namespace

void PaintCountersAndRelics(Gui& gui, const ReadOnlyScene& scene)
{
    constexpr float kLowest = 490;
    constexpr std::size_t kColumns = 8;
    float top = 94;
    for (std::size_t i = 0; i < scene.preset.counters.size() && top < kLowest; ++i)
    {
        if (!scene.preset.counters[i].IsShown())
            continue;
        PaintCounter(gui, scene.preset.counters[i], scene.extras.counters[i], top);
        top += kCounterHeight + 6;
    }

    const CardKind* pointed = nullptr;
    const auto relics = scene.extras.hand.Relics();
    for (std::size_t i = 0; i < std::min(relics.size(), 3 * kColumns); ++i)
    {
        const std::size_t row = i / kColumns;
        const Box tile = Box::At(16 + 36 * static_cast<float>(i % kColumns),
                                 top + 36 * static_cast<float>(row), 32, 32);
        const CardKind& relic = scene.preset.cards[relics[i]];
        gui.Surface().Fill(tile, Theme::kGlass, 9);
        gui.Surface().DrawArt(IconOf(relic), {tile.Centre(), 24, ColourOf(relic)});
        if (tile.Contains(gui.Pointer()))
            pointed = &relic;
    }
    if (pointed == nullptr)
        return;
    const Pose pose{
        {gui.Pointer().x + 24 + kCardSize.x / 2, std::min(top + kCardSize.y, kScreen.Height())},
        0,
        1};
    PaintCard(gui, *pointed, pose, pose, {});
}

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

void PaintSaying(Gui& gui, const ReadOnlyScene& scene, float y)
{
    const Banner& banner = scene.extras.banner;
    const float age = static_cast<float>(scene.state.tick - banner.firstTick + 1) * kTickSeconds;
    const float opacity = std::min({1.0F, age * 10, (banner.seconds - age) * 5});
    if (banner.text == nullptr || opacity <= 0 || gui.Say(*banner.text).empty())
        return;

    const std::string& text = gui.Say(*banner.text);
    const TextStyle style = Theme::kTitle.Sized(28).In(Theme::kPaper.Faded(opacity));
    const float width = std::min(gui.Surface().Measure(text, style), 900.0F);
    gui.Surface().Fill(Box::Around({640, y}, {width + 56, 56}), Theme::kGlass.Faded(opacity), 16);
    WriteFitted(gui.Surface(), text, {640, y}, style, 900);
}

} // namespace ufo
