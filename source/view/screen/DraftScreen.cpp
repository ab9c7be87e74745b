#include "engine/math/Box.h"
#include "engine/math/Pose.h"
#include "engine/math/Vec2.h"
#include "model/game/GameState.h"
#include "model/game/SceneView.h"
#include "model/preset/CardRules.h"
#include "model/preset/RoundPlan.h"
#include "view/Canvas.h"
#include "view/field/Hud.h"
#include "view/gui/Gui.h"
#include "view/gui/Text.h"
#include "view/gui/TextLayout.h"
#include "view/gui/Theme.h"
#include "view/gui/ViewContext.h"
#include "view/hand/CardFace.h"
#include "view/hand/FanLayout.h"
#include "view/screen/Screens.h"

#include <cstddef>
#include <optional>
#include <string>

namespace ufo {

namespace {

bool Offer(Gui& gui, const CardKind& card, Vec2 foot, std::size_t number)
{
    constexpr float kScale = 1.4F;
    const Gui::Interaction interaction =
        gui.Interact(Box::Around(CardCentre({foot, 0, kScale}), kCardSize * kScale));
    const Pose pose{foot - Vec2{0, interaction.isFocused ? 10.0F : 0}, 0, kScale};
    if (interaction.isFocused)
        PaintCardGlow(gui.Surface(), card, pose, pose);
    PaintCard(gui, card, pose, pose, {});
    gui.Surface().Write(std::to_string(number), foot + Vec2{0, 20},
                        Theme::kSmall.Aligned(Align::Centre));
    return interaction.hasFired;
}

void PaintNextRound(Gui& gui, const SceneView& scene)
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

void DraftScreen(const ViewContext& view)
{
    constexpr float kPitch = 250;
    Gui& gui = view.gui;
    const GameState& state = view.scene.state;
    const int bonus = state.round.bonus;
    gui.Dim(0.72F);
    const std::string summary =
        bonus > 0 ? gui.Say(Text::PerfectRound, bonus)
                  : gui.Say(Text::RoundPassed, state.round.number, state.round.hits);
    gui.Surface().Write(summary, {640, 112}, Theme::kTitle.Sized(20).In(Theme::kMint));
    gui.Surface().Write(gui.Say(Text::PickCard), {640, 152}, Theme::kTitle.Sized(36));
    PaintNextRound(gui, view.scene);

    std::optional<std::size_t> chosen = gui.TakeNumberKey();
    const float left = 640 - kPitch * static_cast<float>(state.offers.size() - 1) / 2;
    for (std::size_t i = 0; i < state.offers.size(); ++i)
    {
        if (Offer(gui, view.scene.preset.cards[state.offers[i]],
                  {left + kPitch * static_cast<float>(i), 494}, i + 1))
            chosen = i;
    }
    if (gui.Button(Box::At(540, 642, 200, 48), gui.Say(Text::Skip)) || chosen)
        view.action.Draft(chosen);
}

} // namespace ufo
