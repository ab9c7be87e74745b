#include "view/hand/HandCardManager.h"

#include "engine/gui/Canvas.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Pose.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/Hand.h"
#include "model/game/GameState.h"
#include "model/game/Outlook.h"
#include "model/preset/CardRules.h"
#include "view/field/DiskArt.h"
#include "view/field/Hud.h"
#include "view/hand/CardFace.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

namespace ufo {

namespace {

std::optional<std::size_t> SlotOf(const ReadOnlyScene& scene, ObjectId id)
{
    const auto cards = scene.extras.hand.Cards();
    const auto found = std::ranges::find(cards, id, &HeldCard::id);
    return found == cards.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - cards.begin()));
}

const CardKind& KindAt(const ReadOnlyScene& scene, std::size_t slot)
{
    return scene.preset.cards[scene.extras.hand.Cards()[slot].kind];
}

} // namespace

HandCardManager::HandCardManager(ObjectPoolManager& pools)
    : m_pool(
          pools.CreatePool<CardUI>("cards", {.capacity = 2 * std::size_t{DeckRules::kLargestHand}}))
{}

void HandCardManager::Clear()
{
    // Over a copy: cancelling a leaving card's action has the callback take its widget away.
    for (const CardUI* widget : std::vector(m_widgets))
        m_actions.CancelActions(widget->Card().id);
    for (CardUI* widget : m_widgets)
        m_pool.Unspawn(*widget);
    m_widgets.clear();
    m_refusalSeconds = 0;
    m_touched = ObjectId::None;
    m_hovered = m_aimed = ObjectId::None;
}

void HandCardManager::Advance(const ReadOnlyScene& scene, float seconds, bool isCalm)
{
    constexpr float kDealGapSeconds = 0.08F;
    const float tweenSeconds = isCalm ? 0 : 0.2F;
    for (CardUI* widget : m_widgets)
    {
        if (!widget->IsLeaving() && !SlotOf(scene, widget->Card().id))
            widget->Leave(tweenSeconds, m_actions, *this);
    }

    const Fan fan = FanOf(scene);
    float delaySeconds = 0;
    for (std::size_t slot = 0; slot < fan.count; ++slot)
    {
        const HeldCard& card = scene.extras.hand.Cards()[slot];
        if (CardUI* widget = WidgetOf(card.id))
        {
            widget->MoveTo(FanPose(fan, slot), tweenSeconds, m_actions);
            continue;
        }
        CardUI* free = m_pool.Spawn();
        m_widgets.push_back(free != nullptr ? free : &m_pool.Grow(std::make_unique<CardUI>()));
        m_widgets.back()->DealIn(card, FanPose(fan, slot), delaySeconds, m_actions);
        delaySeconds += kDealGapSeconds;
    }
    m_actions.UpdateActions(seconds);
    m_deafSeconds -= seconds;
    m_refusalSeconds -= seconds;
    m_secondsSinceShot += seconds;
}

void HandCardManager::SSActionEvent(SSAction& source, SSActionEventType /*type*/)
{
    CardUI* widget = WidgetOf(source.Target());
    std::erase(m_widgets, widget);
    m_pool.Unspawn(*widget);
}

void HandCardManager::HandleAiming(const ViewContext& view, const Camera& camera)
{
    Gui& gui = view.gui;
    const std::optional<std::size_t> slot = SlotOf(view.scene, m_aimed);
    if (!slot)
        return;

    if (gui.IsPending(InputEvent::Kind::Press) &&
        gui.ForFinger(kPauseButton).Contains(gui.Pointer()))
    {
        m_hovered = m_aimed = ObjectId::None;
        return;
    }
    const bool isOverHand = PickCard(FanOf(view.scene), gui.Pointer()).has_value();
    m_hasAimLeftHand = m_hasAimLeftHand || !isOverHand;
    // Letting go without having left the hand only ends a click, and the card waits to be placed.
    const bool isDropped = (m_hasAimLeftHand && gui.Take(InputEvent::Kind::Release)) ||
                           gui.Take(InputEvent::Kind::Press) || gui.TakeKey(KeyCode::Space);
    if (isDropped && !isOverHand)
        Play(view, *slot, camera);
    if (isDropped || gui.TakeKey(KeyCode::Escape) || gui.Take(InputEvent::Kind::RightPress))
        m_hovered = m_aimed = ObjectId::None;
}

void HandCardManager::HandleInput(const ViewContext& view, const Camera& camera)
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
        const std::optional<std::size_t> slot = PickCard(FanOf(view.scene), gui.Pointer());
        const bool isHovering = slot && !IsInFight(view.scene, gui.Pointer(), camera);
        m_hovered = isHovering ? cards[*slot].id : ObjectId::None;
    }
    else if (gui.IsPending(InputEvent::Kind::Press))
        PressCard(view, camera);
    else if (gui.IsPending(InputEvent::Kind::Release) && gui.Event()->isTouch)
        LiftFinger(view, camera);
}

void HandCardManager::PressCard(const ViewContext& view, const Camera& camera)
{
    Gui& gui = view.gui;
    const bool isTouch = gui.Event()->isTouch;
    // The second half of a double click would play the card that has just slid under the pointer.
    constexpr float kDeafSeconds = 0.4F;
    const std::optional<std::size_t> clicked = SlotDrawnAt(view.scene, gui.Pointer());
    if (!clicked || IsInFight(view.scene, gui.Pointer(), camera) ||
        !gui.Take(InputEvent::Kind::Press) || m_deafSeconds > 0)
        return;
    m_deafSeconds = kDeafSeconds;
    if (isTouch && !KindAt(view.scene, *clicked).IsAimed())
        m_hovered = m_touched = view.scene.extras.hand.Cards()[*clicked].id;
    else
        Choose(view, *clicked, camera);
}

/// A tap plays a card. A finger that rested on it was only reading.
void HandCardManager::LiftFinger(const ViewContext& view, const Camera& camera)
{
    const std::optional<std::size_t> slot =
        SlotOf(view.scene, std::exchange(m_touched, ObjectId::None));
    if (slot && m_deafSeconds > 0 && SlotDrawnAt(view.scene, view.gui.Pointer()) == slot)
        Choose(view, *slot, camera);
    if (!IsAiming())
        m_hovered = ObjectId::None;
}

void HandCardManager::NoteShot(Vec2 point)
{
    m_lastShot = point;
    m_secondsSinceShot = 0;
}

bool HandCardManager::IsInFight(const ReadOnlyScene& scene, Vec2 point, const Camera& camera) const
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

void HandCardManager::Choose(const ViewContext& view, std::size_t slot, const Camera& camera)
{
    const CardKind& kind = KindAt(view.scene, slot);
    if (IsJammed(view.scene.extras.hand.Cards()[slot], view.scene.sky))
        return Refuse(Text::CardJammed);
    if (!view.scene.extras.CanPlay(kind, view.scene.state))
        return Refuse(Text::CardTooDear);
    // Nobody means to aim at their own hand.
    if (!kind.IsAimed() || !SlotDrawnAt(view.scene, view.gui.Pointer()))
        return Play(view, slot, camera);
    m_hovered = m_aimed = view.scene.extras.hand.Cards()[slot].id;
    m_hasAimLeftHand = false;
}

void HandCardManager::Play(const ViewContext& view, std::size_t slot, const Camera& camera)
{
    const Aim aim = camera.AimAt(view.gui.Pointer());
    if (HasUse(KindAt(view.scene, slot), aim.Point(), view.scene))
        view.action.PlayCard(slot, aim);
    else
        Refuse(Text::CardUseless);
}

void HandCardManager::Refuse(TextId reason)
{
    m_refusal = reason;
    m_refusalSeconds = 1.5F;
}

bool HandCardManager::IsBeingRead(const ReadOnlyScene& scene) const
{
    return scene.state.phase == GamePhase::Intro && !IsAiming() && SlotOf(scene, m_hovered);
}

void HandCardManager::Paint(Gui& gui, const ReadOnlyScene& scene) const
{
    const auto paint = [&](const CardUI& widget) {
        const CardKind& kind = scene.preset.cards[widget.Card().kind];
        const std::optional<std::size_t> slot = SlotOf(scene, widget.Card().id);
        const bool isJammed = slot && IsJammed(scene.extras.hand.Cards()[*slot], scene.sky);
        widget.Paint(gui, kind, kind.cost <= scene.extras.energy && !isJammed);
        if (slot)
            widget.PaintKey(gui.Surface(), isJammed);
    };
    for (const CardUI* widget : m_widgets)
    {
        if (widget->Card().id != m_hovered)
            paint(*widget);
    }
    if (const CardUI* hovered = WidgetOf(m_hovered))
        paint(*hovered);
    if (m_refusalSeconds > 0 || IsBeingRead(scene))
        PaintCaption(gui.Surface(), gui.Say(m_refusalSeconds > 0 ? m_refusal : Text::RoundWaits),
                     {640, 396});
}

void HandCardManager::PaintJams(Canvas& canvas, const ReadOnlyScene& scene,
                                const Camera& camera) const
{
    for (const HeldCard& card : scene.extras.hand.Cards())
    {
        if (const CardUI* widget = WidgetOf(card.id);
            widget != nullptr && IsJammed(card, scene.sky))
            canvas.Line(camera.ToScreen(camera.PoseOf(*scene.sky.Find(card.jammedBy)).position),
                        widget->TopMiddle(), Theme::kCoral.Faded(0.7F), 3);
    }
}

void HandCardManager::PaintAim(Gui& gui, const ReadOnlyScene& scene, const Camera& camera) const
{
    constexpr int kDots = 14;
    const std::optional<std::size_t> slot = SlotOf(scene, m_aimed);
    if (!slot)
        return;
    const CardKind& kind = KindAt(scene, *slot);
    const Vec2 from = FanPose(FanOf(scene), *slot).position - Vec2{0, kCardSize.y * kHoverScale};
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

Fan HandCardManager::FanOf(const ReadOnlyScene& scene) const
{
    // A raised hand would meet what stands in front of it.
    const bool hasRoom = std::ranges::none_of(scene.sky.Objects(), [](const GameObject* disk) {
        return disk->IsResident() && disk->attributes->kind->layer > 0;
    });
    return {scene.extras.hand.Cards().size(), static_cast<std::size_t>(scene.preset.deck.handSize),
            scene.state.phase != GamePhase::Intro || !hasRoom, SlotOf(scene, m_hovered)};
}

CardUI* HandCardManager::WidgetOf(ObjectId id) const
{
    const auto found =
        std::ranges::find(m_widgets, id, [](const CardUI* widget) { return widget->Card().id; });
    return found == m_widgets.end() ? nullptr : *found;
}

std::optional<std::size_t> HandCardManager::SlotDrawnAt(const ReadOnlyScene& scene,
                                                        Vec2 point) const
{
    // A card that is leaving has no slot, so it cannot be clicked.
    std::optional<std::size_t> top;
    for (const CardUI* widget : m_widgets)
    {
        const std::optional<std::size_t> slot = SlotOf(scene, widget->Card().id);
        if (!slot || !IsOnCard(widget->CurrentPose(), point))
            continue;
        if (widget->Card().id == m_hovered)
            return slot;
        top = slot;
    }
    // The hovered card may still be on its way up to the pointer.
    return top ? top : PickCard(FanOf(scene), point);
}

} // namespace ufo
