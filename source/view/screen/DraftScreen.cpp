#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameState.h"
#include "model/game/ReadOnlyScene.h"
#include "model/preset/CardRules.h"
#include "model/preset/Casting.h"
#include "model/preset/RoundPlan.h"
#include "view/field/DiskArt.h"
#include "view/field/Hud.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/hand/CardFace.h"
#include "view/hand/FanLayout.h"
#include "view/screen/Screens.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

namespace {

constexpr float kOfferScale = 1.4F;
constexpr float kLongestTapSeconds = 0.35F;

/// Whether the player takes it.
bool Offer(Gui& gui, const CardKind& card, Vec2 foot, std::size_t index, HeldOffer& held)
{
    using enum InputEvent::Kind;
    const Box box = Box::Around(CardCentre({foot, 0, kOfferScale}), kCardSize * kOfferScale);
    if (gui.IsPending(Press) && gui.Event()->isTouch && gui.Take(Press, box))
        held = {index};
    const bool isTapped =
        held.index == index && held.seconds < kLongestTapSeconds && gui.Take(Release, box);

    const Gui::Interaction interaction = gui.Interact(box);
    const Pose pose{foot - Vec2{0, interaction.isFocused ? 10.0F : 0}, 0, kOfferScale};
    if (interaction.isFocused)
        PaintCardGlow(gui.Surface(), card, pose, pose);
    PaintCard(gui, card, pose, pose, {});
    PaintCaption(gui.Surface(),
                 card.IsRelic() ? gui.Say(Text::RelicOffer, index + 1) : std::to_string(index + 1),
                 foot + Vec2{0, 22});
    return interaction.hasFired || isTapped;
}

/// The enemies that a route brings, over its card's icon.
void PaintCast(Canvas& canvas, const Preset& preset, const CardKind& route, Vec2 foot)
{
    const std::vector<std::size_t> kinds = EnemiesBroughtBy(preset, route);
    Vec2 at = foot + Vec2{32 - 32 * static_cast<float>(kinds.size()), -190};
    if (!kinds.empty())
        canvas.Fill(Box::Around(foot + Vec2{0, -190}, {192, 112}), Theme::kRaised, 10);
    for (const std::size_t kind : kinds)
    {
        PaintDisk(canvas, LookOf(preset, kind), {at, 62});
        at.x += 64;
    }
}

void PaintLastRound(Gui& gui, const RoundState& round, int graceRounds)
{
    // Only `grace` lets a player through who fell short.
    const bool fellShort = !round.isPassedByStep && round.hits < round.plan.Quota();
    std::string summary = gui.Say(Text::RoundPassed, round.number, round.hits);
    if (round.bonus > 0)
        summary = gui.Say(Text::PerfectRound, round.bonus);
    if (fellShort)
        summary = gui.Say(round.number < graceRounds ? Text::StillForgiven : Text::Forgiven,
                          round.hits, round.plan.Quota());
    gui.Surface().Write(summary, {640, 112},
                        Theme::kTitle.Sized(20).In(fellShort ? Theme::kCoral : Theme::kMint));
}

void PaintDeck(Gui& gui, const ReadOnlyScene& scene)
{
    std::vector<std::string> names;
    for (const std::size_t card : scene.extras.hand.Deck())
        names.push_back(gui.Say(scene.preset.cards[card].name));
    for (const std::size_t relic : scene.extras.hand.Relics())
        names.push_back(gui.Say(scene.preset.cards[relic].name));
    if (!names.empty())
        WriteFitted(gui.Surface(), gui.Say(Text::YourDeck, fmt::to_string(fmt::join(names, " · "))),
                    {640, 702}, Theme::kSmall.Aligned(Align::Centre), 1240);
}

void PaintNextRound(Gui& gui, const ReadOnlyScene& scene)
{
    const int next = scene.state.round.number + 1;
    const RoundPlan plan = PlanOf(scene.preset, next);
    std::string heading = gui.Say(Text::Next, RoundHeading(gui, scene.preset, next));
    if (plan.Quota() > 0)
        heading += " · " + gui.Say(Text::NextQuota, plan.Quota());
    const std::string& hint = gui.Say(plan.rules->hint);

    gui.Panel(Box::At(240, 536, 800, 86));
    WriteFitted(gui.Surface(), heading, {640, hint.empty() ? 579.0F : 564.0F},
                Theme::kTitle.Sized(22).In(Theme::kGold), 760);
    WriteFitted(gui.Surface(), hint, {640, 596}, Theme::kBody.Sized(18).Aligned(Align::Centre),
                760);
}

} // namespace

void DraftScreen(const ViewContext& view, HeldOffer& held)
{
    constexpr float kPitch = 250;
    Gui& gui = view.gui;
    const GameState& state = view.scene.state;
    const ExtrasState& extras = view.scene.extras;
    gui.Dim(0.72F);
    PaintLastRound(gui, state.round, view.scene.preset.graceRounds);
    const bool hasRelic = std::ranges::any_of(extras.offers, [&view](std::size_t card) {
        return view.scene.preset.cards[card].IsRelic();
    });
    gui.Surface().Write(gui.Say(extras.isChoosingRoute ? Text::PickRoute
                                : hasRelic             ? Text::PickReward
                                                       : Text::PickCard),
                        {640, 152}, Theme::kTitle.Sized(36));
    PaintNextRound(gui, view.scene);
    PaintDeck(gui, view.scene);

    std::optional<std::size_t> chosen;
    const float left = 640 - kPitch * static_cast<float>(extras.offers.size() - 1) / 2;
    for (std::size_t i = 0; i < extras.offers.size(); ++i)
    {
        const CardKind& card = view.scene.preset.cards[extras.offers[i]];
        const Vec2 foot{left + kPitch * static_cast<float>(i), 494};
        if (Offer(gui, card, foot, i, held))
            chosen = i;
        if (extras.isChoosingRoute)
            PaintCast(gui.Surface(), view.scene.preset, card, foot);
    }
    if (gui.IsPending(InputEvent::Kind::Release) || chosen)
        held = {};
    if (const std::optional<std::size_t> number = gui.TakeNumberKey())
        chosen = number;
    if ((!extras.isChoosingRoute &&
         gui.Button(gui.IsForTouch() ? gui.ForFinger(Box::At(1060, 536, 200, 86))
                                     : Box::At(540, 634, 200, 46),
                    gui.Say(Text::Skip))) ||
        chosen)
        view.action.Draft(chosen);
    if (held.index && *held.index < extras.offers.size() && held.seconds >= kLongestTapSeconds)
    {
        // Beside the finger, which would hide it.
        const float x = left + kPitch * static_cast<float>(*held.index);
        const Pose large{{x + (x > 640 ? -340.0F : 340.0F), 660}, 0, 2.8F};
        PaintCard(gui, view.scene.preset.cards[extras.offers[*held.index]], large, large, {});
    }
}

} // namespace ufo
