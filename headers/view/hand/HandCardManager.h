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
#include "view/hand/CardUI.h"
#include "view/hand/FanLayout.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace ufo {

/// Where the card is in the hand now. The view keeps ids, since slots shift when a card is played.
std::optional<std::size_t> SlotOf(const ReadOnlyScene& scene, ObjectId id);

/// The fan of cards. It follows the model's hand with one CardUI for each card.
class HandCardManager final : public IActionCallback, NonCopyable
{
public:
    explicit HandCardManager(ObjectPoolManager& pools);

    void Clear();
    /// Deals, removes and re-lays cards to match the hand, and runs their tweens.
    void Advance(const ReadOnlyScene& scene, float seconds, bool isCalm);
    void SSActionEvent(SSAction& source, SSActionEventType type) override;

    void Paint(Gui& gui, const ReadOnlyScene& scene) const;
    /// A line from each jammed card to the disk that jams it.
    void PaintJams(Canvas& canvas, const ReadOnlyScene& scene, const Camera& camera) const;

    void Hover(ObjectId card) { m_hovered = card; }
    ObjectId Hovered() const { return m_hovered; }
    bool IsMoving() const { return m_actions.RemainActionCount() > 0; }
    Fan FanOf(const ReadOnlyScene& scene) const;
    std::optional<std::size_t> SlotDrawnAt(const ReadOnlyScene& scene, Vec2 point) const;

private:
    CardUI* WidgetOf(ObjectId id) const;

    ObjectPool<CardUI>& m_pool;
    SSActionManager m_actions;
    std::vector<CardUI*> m_widgets;
    ObjectId m_hovered = ObjectId::None;
};

} // namespace ufo
