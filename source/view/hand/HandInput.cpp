#include "view/hand/HandInput.h"

#include "engine/gui/Canvas.h"
#include "engine/gui/InputEvent.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/Hand.h"
#include "model/game/GameState.h"
#include "model/game/Outlook.h"
#include "model/preset/CardRules.h"
#include "view/field/DiskArt.h"
#include "view/field/Hud.h"
#include "view/hand/CardFace.h"
#include "view/hand/FanLayout.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace ufo {

namespace {

const CardKind& KindAt(const ReadOnlyScene& scene, std::size_t slot)
{
    return scene.preset.cards[scene.extras.hand.Cards()[slot].kind];
}

} // namespace

void HandInput::Clear()
{
    m_refusalSeconds = 0;
    m_touched = m_aimed = ObjectId::None;
}

void HandInput::Advance(float seconds)
{
    m_deafSeconds -= seconds;
    m_refusalSeconds -= seconds;
    m_secondsSinceShot += seconds;
}

void HandInput::HandleAiming(const ViewContext& view, const Camera& camera)
{
    Gui& gui = view.gui;
    const std::optional<std::size_t> slot = SlotOf(view.scene, m_aimed);
    if (!slot)
        return;

    if (gui.IsPending(InputEvent::Kind::Press) &&
        gui.ForFinger(kPauseButton).Contains(gui.Pointer()))
    {
        AimWith(ObjectId::None);
        return;
    }
    const bool isOverHand = PickCard(m_cards.FanOf(view.scene), gui.Pointer()).has_value();
    m_hasAimLeftHand = m_hasAimLeftHand || !isOverHand;
    // Letting go without having left the hand only ends a click, and the card waits to be placed.
    const bool isDropped = (m_hasAimLeftHand && gui.Take(InputEvent::Kind::Release)) ||
                           gui.Take(InputEvent::Kind::Press) || gui.TakeKey(KeyCode::Space);
    if (isDropped && !isOverHand)
        Play(view, *slot, camera);
    if (isDropped || gui.TakeKey(KeyCode::Escape) || gui.Take(InputEvent::Kind::RightPress))
        AimWith(ObjectId::None);
}

void HandInput::HandleInput(const ViewContext& view, const Camera& camera)
{
    Gui& gui = view.gui;
    const auto cards = view.scene.extras.hand.Cards();
    if (const auto key = gui.TakeNumberKey())
    {
        if (const auto found = std::ranges::find(cards, *key, &HeldCard::key); found != cards.end())
            Choose(view, static_cast<std::size_t>(found - cards.begin()), camera);
        return;
    }

    if (gui.IsPending(InputEvent::Kind::Move) && !SlotOf(view.scene, m_aimed))
    {
        const std::optional<std::size_t> slot = PickCard(m_cards.FanOf(view.scene), gui.Pointer());
        const bool isHovering = slot && !IsInFight(view.scene, gui.Pointer(), camera);
        m_cards.Hover(isHovering ? cards[*slot].id : ObjectId::None);
    }
    else if (gui.IsPending(InputEvent::Kind::Press))
        PressCard(view, camera);
    else if (gui.IsPending(InputEvent::Kind::Release) && gui.Event()->isTouch)
        LiftFinger(view, camera);
}

void HandInput::PressCard(const ViewContext& view, const Camera& camera)
{
    Gui& gui = view.gui;
    const bool isTouch = gui.Event()->isTouch;
    // The second half of a double click would play the card that has just slid under the pointer.
    constexpr float kDeafSeconds = 0.4F;
    const std::optional<std::size_t> clicked = m_cards.SlotDrawnAt(view.scene, gui.Pointer());
    if (!clicked || IsInFight(view.scene, gui.Pointer(), camera) ||
        !gui.Take(InputEvent::Kind::Press) || m_deafSeconds > 0)
        return;
    m_deafSeconds = kDeafSeconds;
    if (isTouch && !KindAt(view.scene, *clicked).IsAimed())
    {
        m_touched = view.scene.extras.hand.Cards()[*clicked].id;
        m_cards.Hover(m_touched);
    }
    else
        Choose(view, *clicked, camera);
}

/// A tap plays a card. A finger that rested on it was only reading.
void HandInput::LiftFinger(const ViewContext& view, const Camera& camera)
{
    const std::optional<std::size_t> slot =
        SlotOf(view.scene, std::exchange(m_touched, ObjectId::None));
    if (slot && m_deafSeconds > 0 && m_cards.SlotDrawnAt(view.scene, view.gui.Pointer()) == slot)
        Choose(view, *slot, camera);
    if (!IsAiming())
        m_cards.Hover(ObjectId::None);
}

void HandInput::NoteShot(Vec2 point)
{
    m_lastShot = point;
    m_secondsSinceShot = 0;
}

bool HandInput::IsInFight(const ReadOnlyScene& scene, Vec2 point, const Camera& camera) const
{
    constexpr float kNear = 90;
    constexpr float kVolleySeconds = 0.35F;
    if (scene.state.phase != GamePhase::Playing)
        return false;
    // A card that is still on its way down may lie under a pointer that is back in the sky.
    if (point.y < kSkyLine ||
        (m_secondsSinceShot < kVolleySeconds && Length(point - m_lastShot) < kNear))
        return true;
    return std::ranges::any_of(scene.sky.Objects(), [&](const GameObject* disk) {
        return disk->IsEnemy() &&
               disk->IsTouchedBy({camera.ToField(point), kNear / camera.unitsAMetre}, 1);
    });
}

void HandInput::Choose(const ViewContext& view, std::size_t slot, const Camera& camera)
{
    const CardKind& kind = KindAt(view.scene, slot);
    if (IsJammed(view.scene.extras.hand.Cards()[slot], view.scene.sky))
        return Refuse(Text::CardJammed);
    if (!view.scene.extras.CanPlay(kind, view.scene.state))
        return Refuse(Text::CardTooDear);
    // Nobody means to aim at their own hand.
    if (!kind.IsAimed() || !m_cards.SlotDrawnAt(view.scene, view.gui.Pointer()))
        return Play(view, slot, camera);
    AimWith(view.scene.extras.hand.Cards()[slot].id);
    m_hasAimLeftHand = false;
}

void HandInput::AimWith(ObjectId card)
{
    m_aimed = card;
    m_cards.Hover(card);
}

void HandInput::Play(const ViewContext& view, std::size_t slot, const Camera& camera)
{
    const Aim aim = camera.AimAt(view.gui.Pointer());
    if (HasUse(KindAt(view.scene, slot), aim.Point(), view.scene))
        view.action.PlayCard(slot, aim);
    else
        Refuse(Text::CardUseless);
}

void HandInput::Refuse(TextId reason)
{
    m_refusal = reason;
    m_refusalSeconds = 1.5F;
}

bool HandInput::IsBeingRead(const ReadOnlyScene& scene) const
{
    return scene.state.phase == GamePhase::Intro && !IsAiming() && SlotOf(scene, m_cards.Hovered());
}

void HandInput::PaintRemark(Gui& gui, const ReadOnlyScene& scene) const
{
    if (IsRefusing() || IsBeingRead(scene))
        PaintCaption(gui.Surface(), gui.Say(IsRefusing() ? m_refusal : Text::RoundWaits),
                     {640, 396});
}

void HandInput::PaintAim(Gui& gui, const ReadOnlyScene& scene, const Camera& camera) const
{
    constexpr int kDots = 14;
    const std::optional<std::size_t> slot = SlotOf(scene, m_aimed);
    if (!slot)
        return;
    const CardKind& kind = KindAt(scene, *slot);
    const Vec2 from =
        FanPose(m_cards.FanOf(scene), *slot).position - Vec2{0, kCardSize.y * kHoverScale};
    const Vec2 bend{from.x, gui.Pointer().y};
    for (int i = 1; i < kDots; ++i)
    {
        const float along = static_cast<float>(i) / kDots;
        gui.Surface().DrawArt(
            "fx/dot", {Lerp(Lerp(from, bend, along), Lerp(bend, gui.Pointer(), along), along), 8,
                       ColourOf(kind)});
    }
    PaintRing(gui.Surface(),
              {gui.Pointer(), std::max(30.0F, kind.AimedRadiusMetres() * camera.unitsAMetre)},
              ColourOf(kind));
}

} // namespace ufo
