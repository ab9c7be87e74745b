#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/gui/Gui.h"
#include "engine/math/Vec2.h"
#include "model/game/ReadOnlyScene.h"
#include "view/field/Camera.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/hand/HandCardManager.h"

#include <cstddef>

namespace ufo {

/// Turns clicks, drags and number keys on the fan of cards into IUserAction::PlayCard.
class HandInput : NonCopyable
{
public:
    explicit HandInput(HandCardManager& cards) : m_cards(cards) {}

    void Clear();
    void Advance(float seconds);

    /// While a card is being aimed, it takes the event before anything else can.
    void HandleAiming(const ViewContext& view, const Camera& camera);
    void HandleInput(const ViewContext& view, const Camera& camera);
    void NoteShot(Vec2 point);

    /// Why a card was refused, or why the round waits.
    void PaintRemark(Gui& gui, const ReadOnlyScene& scene) const;
    void PaintAim(Gui& gui, const ReadOnlyScene& scene, const Camera& camera) const;

    /// Whether the player is looking at a card before the round, which should wait for them.
    bool IsBeingRead(const ReadOnlyScene& scene) const;
    bool IsAiming() const { return m_aimed != ObjectId::None; }
    bool IsRefusing() const { return m_refusalSeconds > 0; }

private:
    /// Whether a click there is meant as a shot, though it is on a card.
    bool IsInFight(const ReadOnlyScene& scene, Vec2 point, const Camera& camera) const;
    void PressCard(const ViewContext& view, const Camera& camera);
    void LiftFinger(const ViewContext& view, const Camera& camera);
    void Choose(const ViewContext& view, std::size_t slot, const Camera& camera);
    void AimWith(ObjectId card);
    void Play(const ViewContext& view, std::size_t slot, const Camera& camera);
    void Refuse(TextId reason);

    HandCardManager& m_cards;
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
