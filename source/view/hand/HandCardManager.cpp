#include "view/hand/HandCardManager.h"

#include "engine/gui/Canvas.h"
#include "engine/gui/Theme.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/Hand.h"
#include "model/game/GameState.h"
#include "model/game/Outlook.h"
#include "model/preset/CardRules.h"

#include <algorithm>
#include <memory>

namespace ufo {

std::optional<std::size_t> SlotOf(const ReadOnlyScene& scene, ObjectId id)
{
    const auto cards = scene.extras.hand.Cards();
    const auto found = std::ranges::find(cards, id, &HeldCard::id);
    return found == cards.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - cards.begin()));
}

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
    m_hovered = ObjectId::None;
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
}

void HandCardManager::SSActionEvent(SSAction& source, SSActionEventType /*type*/)
{
    CardUI* widget = WidgetOf(source.Target());
    std::erase(m_widgets, widget);
    m_pool.Unspawn(*widget);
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
