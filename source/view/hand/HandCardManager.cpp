#include "view/hand/HandCardManager.h"

#include "engine/gui/Canvas.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Pose.h"
#include "model/game/GameState.h"
#include "model/game/Hand.h"
#include "model/preset/CardRules.h"
#include "view/field/DiskArt.h"
#include "view/hand/CardFace.h"

#include <algorithm>
#include <memory>
#include <string>

namespace ufo {

namespace {

std::optional<std::size_t> SlotOf(const ReadOnlyScene& scene, ObjectId id)
{
    const auto cards = scene.state.hand.Cards();
    const auto found = std::ranges::find(cards, id, &HeldCard::id);
    return found == cards.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - cards.begin()));
}

const CardKind& KindAt(const ReadOnlyScene& scene, std::size_t slot)
{
    return scene.preset.cards[scene.state.hand.Cards()[slot].kind];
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
        const HeldCard& card = scene.state.hand.Cards()[slot];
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

    const bool isOverHand = PickCard(FanOf(view.scene), gui.Pointer()).has_value();
    m_hasAimLeftHand = m_hasAimLeftHand || !isOverHand;
    // Letting go without having left the hand only ends a click, and the card waits to be placed.
    const bool isDropped = (m_hasAimLeftHand && gui.Take(InputEvent::Kind::Release)) ||
                           gui.Take(InputEvent::Kind::Press) || gui.TakeKey(KeyCode::Space);
    if (isDropped && !isOverHand)
        view.action.PlayCard(*slot, camera.AimAt(gui.Pointer()));
    if (isDropped || gui.TakeKey(KeyCode::Escape) || gui.Take(InputEvent::Kind::RightPress))
        m_hovered = m_aimed = ObjectId::None;
}

void HandCardManager::HandleInput(const ViewContext& view, const Camera& camera)
{
    Gui& gui = view.gui;
    if (gui.IsPending(InputEvent::Kind::Move) && !SlotOf(view.scene, m_aimed))
    {
        const std::optional<std::size_t> slot = PickCard(FanOf(view.scene), gui.Pointer());
        m_hovered = slot ? view.scene.state.hand.Cards()[*slot].id : ObjectId::None;
    }
    if (const auto slot = gui.TakeNumberKey(); slot && *slot < view.scene.state.hand.Cards().size())
        Choose(view, *slot, camera);

    // The second half of a double click would play the card that has just slid under the pointer.
    constexpr float kDeafSeconds = 0.4F;
    const std::optional<std::size_t> clicked = SlotDrawnAt(view.scene, gui.Pointer());
    if (!clicked || !gui.Take(InputEvent::Kind::Press) || m_deafSeconds > 0)
        return;
    m_deafSeconds = kDeafSeconds;
    Choose(view, *clicked, camera);
}

void HandCardManager::Choose(const ViewContext& view, std::size_t slot, const Camera& camera)
{
    const CardKind& kind = KindAt(view.scene, slot);
    if (!view.scene.state.CanPlay(kind))
        return;
    // Nobody means to aim at their own hand.
    if (!kind.IsAimed() || !SlotDrawnAt(view.scene, view.gui.Pointer()))
        return view.action.PlayCard(slot, camera.AimAt(view.gui.Pointer()));
    m_hovered = m_aimed = view.scene.state.hand.Cards()[slot].id;
    m_hasAimLeftHand = false;
}

void HandCardManager::Paint(Gui& gui, const ReadOnlyScene& scene) const
{
    const auto paint = [&](const CardUI& widget) {
        const CardKind& kind = scene.preset.cards[widget.Card().kind];
        widget.Paint(gui, kind, kind.cost <= scene.state.round.energy);
        const std::optional<std::size_t> slot = SlotOf(scene, widget.Card().id);
        if (!slot)
            return;
        const Pose& pose = widget.CurrentPose();
        const Vec2 key =
            pose.position +
            Rotated(Vec2{19 - kCardSize.x / 2, -kCardSize.y} * pose.scale - Vec2{0, 12},
                    pose.degrees);
        gui.Surface().Fill(Box::Around(key, 9), Theme::kGlass, 5);
        gui.Surface().Write(std::to_string((*slot + 1) % 10), key,
                            Theme::kSmall.Sized(13).In(Theme::kPaper).Aligned(Align::Centre));
    };
    for (const CardUI* widget : m_widgets)
    {
        if (widget->Card().id != m_hovered)
            paint(*widget);
    }
    if (const CardUI* hovered = WidgetOf(m_hovered))
        paint(*hovered);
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
    return {scene.state.hand.Cards().size(), static_cast<std::size_t>(scene.preset.deck.handSize),
            scene.state.phase != GamePhase::Intro, SlotOf(scene, m_hovered)};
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
