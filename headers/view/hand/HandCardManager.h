#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"
#include "engine/action/SSActionManager.h"
#include "engine/gui/Gui.h"
#include "engine/math/Vec2.h"
#include "engine/pool/ObjectPool.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/game/ReadOnlyScene.h"
#include "view/field/Camera.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/hand/CardUI.h"
#include "view/hand/FanLayout.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace ufo {

/// The fan of cards. It follows the model's hand with one CardUI for each card, and turns clicks,
/// drags and number keys into IUserAction::PlayCard.
class HandCardManager final : public IActionCallback, NonCopyable
{
public:
    explicit HandCardManager(ObjectPoolManager& pools);

    void Clear();
    /// Deals, removes and re-lays cards to match the hand, and runs their tweens.
    void Advance(const ReadOnlyScene& scene, float seconds, bool isCalm);

    /// While a card is being aimed, it takes the event before anything else can.
    void HandleAiming(const ViewContext& view, const Camera& camera);
    void HandleInput(const ViewContext& view, const Camera& camera);
    void Paint(Gui& gui, const ReadOnlyScene& scene) const;
    /// A line from each jammed card to the disk that jams it.
    void PaintJams(Canvas& canvas, const ReadOnlyScene& scene, const Camera& camera) const;
    void PaintAim(Gui& gui, const ReadOnlyScene& scene, const Camera& camera) const;

    void NoteShot(Vec2 point);
    /// Whether the player is looking at a card before the round, which should wait for them.
    bool IsBeingRead(const ReadOnlyScene& scene) const;
    bool IsAiming() const { return m_aimed != ObjectId::None; }
    bool IsMoving() const { return m_actions.RemainActionCount() > 0 || m_refusalSeconds > 0; }
    void SSActionEvent(SSAction& source, SSActionEventType type) override;

private:
    Fan FanOf(const ReadOnlyScene& scene) const;
    CardUI* WidgetOf(ObjectId id) const;
    std::optional<std::size_t> SlotDrawnAt(const ReadOnlyScene& scene, Vec2 point) const;
    /// Whether a click there is meant as a shot, though it is on a card.
    bool IsInFight(const ReadOnlyScene& scene, Vec2 point, const Camera& camera) const;
    void Choose(const ViewContext& view, std::size_t slot, const Camera& camera);
    void Play(const ViewContext& view, std::size_t slot, const Camera& camera);
    void Refuse(TextId reason);
    void PressCard(const ViewContext& view, const Camera& camera);
    void LiftFinger(const ViewContext& view, const Camera& camera);

    ObjectPool<CardUI>& m_pool;
    SSActionManager m_actions;
    std::vector<CardUI*> m_widgets;
    // Ids, not slots: slots shift when a card is played.
    ObjectId m_hovered = ObjectId::None;
    ObjectId m_aimed = ObjectId::None;
    ObjectId m_touched = ObjectId::None;
    bool m_hasAimLeftHand = false;
    float m_deafSeconds = 0;
    Vec2 m_lastShot;
    float m_secondsSinceShot = 1;
    TextId m_refusal = Text::CardUseless;
    float m_refusalSeconds = 0;
};

} // namespace ufo
