#include "view/field/Hud.h"

#include "engine/action/Easing.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/preset/CardRules.h"
#include "model/preset/RoundPlan.h"
#include "view/field/detail/CounterColumn.h"
#include "view/field/detail/RunBadges.h"
#include "view/field/detail/ScriptHud.h"
#include "view/gui/Text.h"
#include "view/hand/CardFace.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

void PaintScore(Gui& gui, const ReadOnlyScene& scene, std::int64_t score)
{
    Canvas& canvas = gui.Surface();
    const ScoringRules& scoring = scene.preset.scoring;
    const std::string digits = std::to_string(score);
    const float width = 32 + 22.5F * static_cast<float>(std::max<std::size_t>(digits.size(), 4));
    canvas.Fill(Box::At(16, 16, width, 70), Theme::kGlass, 14);
    canvas.Write(gui.Say(Text::Score), {32, 34}, Theme::kSmall.Sized(15));
    WriteCounter(canvas, digits, {31, 62}, Theme::kHeading.Sized(34));
    if (scoring.streakEvery == 0)
        return;

    // The multiplier, over a bar that fills towards the next.
    const int multiplier = scene.state.StreakMultiplier(scoring);
    const Box chip = Box::At(24 + width, 16, 84, 70);
    const float filled = multiplier == scoring.topMultiplier
                             ? 1
                             : static_cast<float>(scene.state.streak % scoring.streakEvery) /
                                   static_cast<float>(scoring.streakEvery);
    canvas.Fill(chip, Theme::kGlass, 14);
    WriteFitted(canvas, gui.Say(Text::Streak, scene.state.streak), {chip.Centre().x, 34},
                Theme::kSmall.Sized(15).Aligned(Align::Centre), 74);
    canvas.Write(fmt::format("×{}", multiplier), {chip.Centre().x, 57},
                 Theme::kTitle.Sized(26).In(multiplier > 1 ? Theme::kGold : Theme::kMuted));
    canvas.Fill(Box::At(chip.min.x + 14, 74, 56, 4), Theme::kEdge, 2);
    canvas.Fill(Box::At(chip.min.x + 14, 74, 56 * filled, 4), Theme::kGold, 2);
}

void PaintQuota(Gui& gui, const GameState& state)
{
    constexpr std::size_t kMostMarks = 32;
    constexpr float kPitch = 15;
    const int quota = state.round.plan.Quota();
    // What has happened, and then an empty ring for each hit that is still owed.
    const auto owed = std::min(static_cast<std::size_t>(std::max(0, quota - state.round.hits)),
                               kMostMarks - std::min(state.marks.size(), kMostMarks / 4));
    const auto marks = std::span(state.marks).last(std::min(state.marks.size(), kMostMarks - owed));
    const bool isBar = std::cmp_greater(quota, kMostMarks);
    const float width = 160 + kPitch * static_cast<float>(isBar ? kMostMarks : marks.size() + owed);
    const Box strip = Box::Around({640, 73}, {width, 26});

    Canvas& canvas = gui.Surface();
    canvas.Fill(strip, Theme::kGlass, 13);
    WriteFitted(canvas, gui.Say(Text::Quota, state.round.hits, quota), {strip.min.x + 14, 73},
                Theme::kSmall.In(state.round.hits >= quota ? Theme::kMint : Theme::kPaper), 126);
    if (isBar)
    {
        const Box bar = Box::At(strip.min.x + 148, 68, width - 162, 10);
        const float share =
            std::min(1.0F, static_cast<float>(state.round.hits) / static_cast<float>(quota));
        canvas.Fill(bar, Theme::kEdge, 5);
        canvas.Fill(Box::At(bar.min.x, 68, std::max(bar.Width() * share, 10.0F), 10),
                    Theme::kMint.Faded(share > 0 ? 1 : 0), 5);
        return;
    }
    for (std::size_t i = 0; i < marks.size() + owed; ++i)
    {
        const Vec2 at{strip.min.x + 154 + kPitch * static_cast<float>(i), 73};
        if (i >= marks.size())
            canvas.Outline(Box::Around(at, 5.5F), Theme::kMuted, 5.5F, 1.5F);
        else if (marks[i] == Mark::Hit)
            canvas.DrawArt("fx/dot", {at, 12, Theme::kMint});
        else
            canvas.DrawArt("ui/cross", {at, 13, Theme::kCoral});
    }
}

std::string TrialText(const Gui& gui, const ReadOnlyScene& scene)
{
    const RoundState& round = scene.state.round;
    const RoundRules& rules = *round.plan.rules;
    if (rules.IsScripted() && !rules.HasClock())
        return round.hasTrialSteps ? gui.Say(Text::TrialNumber, round.trial)
                                   : gui.Say(Text::HitsSoFar, round.hits);
    if (!rules.HasClock())
        return gui.Say(Text::TrialOf, std::max(round.trial, 1), rules.trials);
    // With the time up, the round waits for what is still in the sky.
    if (round.sustainSecondsLeft <= 0 && scene.sky.VisitorCount() > 0)
        return gui.Say(Text::LeftToClear, scene.sky.VisitorCount());
    return gui.Say(Text::SecondsLeft,
                   std::lround(std::ceil(std::max(round.sustainSecondsLeft, 0.0F))));
}

void PaintProgress(Gui& gui, const ReadOnlyScene& scene)
{
    constexpr int kAsGoodAsEndless = 100;
    const RoundState& round = scene.state.round;
    const int rounds = RoundCount(scene.preset);
    const std::string roundText = rounds < kAsGoodAsEndless
                                      ? gui.Say(Text::RoundOf, round.number, rounds)
                                      : gui.Say(Text::Round, round.number);
    const std::string trialText = TrialText(gui, scene);

    Canvas& canvas = gui.Surface();
    canvas.Fill(Box::Around({640, 35}, {330, 38}), Theme::kGlass, 19);
    WriteFitted(canvas, roundText, {560, 35}, Theme::kTitle.Sized(19), 146);
    canvas.Fill(Box::Around({640, 35}, {1.5F, 18}), Theme::kMuted.Faded(0.5F), 0);
    WriteFitted(canvas, trialText, {720, 35}, Theme::kBody.Sized(19).Aligned(Align::Centre), 146);
    if (round.plan.Quota() > 0)
        PaintQuota(gui, scene.state);
}

/// A labelled row of icons, some lit, or one icon and a number where there are too many.
struct Gauge
{
    std::string_view label;
    std::string_view art;
    int lit = 0;
    int total = 0;
    Colour colour;
    Align side = Align::Left;
};

void PaintGauge(Canvas& canvas, const Gauge& gauge)
{
    constexpr int kMostIcons = 12;
    constexpr float kPitch = 22;
    const int icons = gauge.total > kMostIcons ? 1 : gauge.total;
    const float width = std::max(32 + kPitch * static_cast<float>(icons), 120.0F);
    const Box box = Box::At(gauge.side == Align::Left ? 16 : 1264 - width, 634, width, 70);
    canvas.Fill(box, Theme::kGlass, 14);
    canvas.Write(gauge.label, box.min + Vec2{16, 18},
                 Theme::kSmall.Sized(15).In(gauge.lit > 0 ? Theme::kMuted : Theme::kCoral));
    for (int i = 0; i < icons; ++i)
        canvas.DrawArt(gauge.art, {box.min + Vec2{26 + kPitch * static_cast<float>(i), 46}, 30,
                                   i < gauge.lit ? gauge.colour : Theme::kEdge});
    if (icons < gauge.total)
        WriteFitted(canvas, std::to_string(gauge.lit), box.min + Vec2{44, 46}, Theme::kHeading, 68);
}

void PaintTimers(Gui& gui, const ReadOnlyScene& scene)
{
    constexpr float kLowest = 560;
    Canvas& canvas = gui.Surface();
    Box row = Box::At(1064, 72, 200, 40);
    const ActiveEffect* last = nullptr;
    for (const ActiveEffect& effect : scene.extras.effects)
    {
        // A card with two effects of one length shows once.
        if (row.min.y > kLowest || effect.card == kNoCard ||
            (last != nullptr && last->card == effect.card &&
             last->secondsLeft == effect.secondsLeft))
            continue;
        last = &effect;
        const CardKind& card = scene.preset.cards[effect.card];
        canvas.Fill(row, Theme::kGlass, 10);
        canvas.DrawArt(IconOf(card), {row.min + Vec2{22, 20}, 26, ColourOf(card)});
        WriteFitted(canvas, gui.Say(card.name), row.min + Vec2{42, 15},
                    Theme::kSmall.In(Theme::kPaper), 118);
        canvas.Write(fmt::format("{:.0f}", std::ceil(effect.secondsLeft)), row.min + Vec2{188, 15},
                     Theme::kSmall.Aligned(Align::Right));
        canvas.Fill(Box::At(row.min.x + 42, row.min.y + 29,
                            146 * effect.secondsLeft / effect.secondsInAll, 4),
                    ColourOf(card), 2);
        row = Box::At(row.min.x, row.max.y + 6, row.Width(), row.Height());
    }
}

} // namespace

void PaintHud(Gui& gui, const ReadOnlyScene& scene, std::int64_t shownScore)
{
    Canvas& canvas = gui.Surface();
    const RoundState& round = scene.state.round;
    PaintScore(gui, scene, shownScore);
    if (!IsSayingAtTop(gui, scene))
        PaintProgress(gui, scene);
    PaintRoute(gui, scene);
    PaintTimers(gui, scene);
    PaintCountersAndRelics(gui, scene);
    PaintBossBar(gui, scene);
    if (round.plan.Shells() > 0)
        PaintGauge(canvas, {gui.Say(scene.state.HasShell() ? Text::Shells : Text::NoShells),
                            "ui/shell", round.shells + round.spareShells,
                            round.plan.Shells() + round.spareShells, Theme::kGold});
    if (!scene.extras.hand.Cards().empty())
        PaintGauge(canvas, {gui.Say(Text::Energy), "ui/energy", scene.extras.energy,
                            std::max(scene.extras.energy, scene.preset.deck.energy), Theme::kIce,
                            Align::Right});
    canvas.Fill(kPauseButton, Theme::kGlass, 14);
    canvas.DrawArt("ui/pause",
                   {kPauseButton.Centre(), 22,
                    kPauseButton.Contains(gui.Pointer()) ? Theme::kGold : Theme::kPaper});
}

void PaintBanner(Gui& gui, const ReadOnlyScene& scene)
{
    const RoundState& round = scene.state.round;
    const float seconds = std::max(round.plan.rules->introSeconds + 0.3F, 1.4F);
    const float progress =
        static_cast<float>(scene.state.tick - round.firstTick) * kTickSeconds / seconds;
    const float opacity = std::min({1.0F, progress * 8, (1 - progress) * 6});
    const float room =
        std::clamp(2 * (630 - RightOfCountersAndRelics(gui, scene)), 300.0F, 1080.0F);
    PaintSaying(gui, scene, opacity > 0 ? 360 : 140, room);
    if (opacity <= 0)
        return;
    const std::string& hint = gui.Say(round.plan.rules->hint);
    const float top = 150 - 24 * (1 - Ease(Easing::OutBack, std::min(1.0F, progress * 5)));

    Canvas& canvas = gui.Surface();
    const std::string heading = RoundHeading(gui, scene.preset, round.number);
    const TextStyle hintStyle =
        Theme::kBody.Aligned(Align::Centre).In(Theme::kPaper.Faded(opacity));
    const float width = std::min(room - 80, 1 + std::max(canvas.Measure(heading, Theme::kTitle),
                                                         canvas.Measure(hint, hintStyle)));
    const std::size_t lines =
        std::min<std::size_t>(WrapLines(canvas, hint, hintStyle, width).size(), 3);
    const float hintHeight = 1.35F * hintStyle.size * static_cast<float>(lines);
    canvas.Fill(Box::At(600 - width / 2, top, width + 80, hint.empty() ? 80 : 91 + hintHeight),
                Theme::kGlass.Faded(opacity), Theme::kPanelRadius);
    WriteFitted(canvas, heading, {640, top + 40}, Theme::kTitle.In(Theme::kGold.Faded(opacity)),
                width);
    WriteParagraph(canvas, hint, Box::At(640 - width / 2, top + 73, width, hintHeight), hintStyle);
}

void PaintCaption(Canvas& canvas, std::string_view text, Vec2 centre)
{
    const TextStyle style = Theme::kBody.Sized(18).Aligned(Align::Centre);
    canvas.Fill(Box::Around(centre, {canvas.Measure(text, style) + 36, 36}),
                Theme::kInk.Faded(0.8F), 18);
    canvas.Write(text, centre, style);
}

std::string RoundHeading(const Gui& gui, const Preset& preset, int round)
{
    const std::string& title = gui.Say(PlanOf(preset, round).rules->title);
    return title.empty() ? gui.Say(Text::Round, round) : gui.Say(Text::RoundTitled, round, title);
}

} // namespace ufo
