#pragma once

#include "engine/action/IActionCallback.h"
#include "engine/action/SSActionManager.h"
#include "engine/gui/Gui.h"
#include "engine/math/Pose.h"
#include "engine/pool/PooledObject.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/Hand.h"
#include "model/preset/CardRules.h"

namespace ufo {

/// One card on the screen. It is pooled, and its tweens are actions that target its id.
class CardUI final : public PooledObject
{
public:
    void DealIn(const HeldCard& card, const Pose& goal, float delaySeconds,
                SSActionManager& actions);
    /// A new tween takes over from the current pose. Asking for the same goal again does nothing.
    void MoveTo(const Pose& goal, float seconds, SSActionManager& actions);
    /// Rises and fades. The callback hears when it is gone.
    void Leave(float seconds, SSActionManager& actions, IActionCallback& callback);

    void Paint(Gui& gui, const CardKind& kind, bool isAffordable) const;

    /// A cap above the card: its number key, or a lock.
    void PaintKey(Canvas& canvas, bool isJammed) const;
    Vec2 TopMiddle() const;

    const HeldCard& Card() const { return m_card; }
    const Pose& CurrentPose() const { return m_pose; }
    bool IsLeaving() const { return m_isLeaving; }

private:
    void OnUnspawn() override;

    HeldCard m_card;
    Pose m_pose;
    Pose m_goal;
    float m_opacity = 1;
    bool m_isLeaving = false;
};

} // namespace ufo
