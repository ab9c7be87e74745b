#include "view/hand/CardUI.h"

#include "engine/action/CCDelay.h"
#include "engine/action/CCMoveTo.h"
#include "engine/action/CCParallel.h"
#include "engine/action/CCSequence.h"
#include "engine/action/CCValueTo.h"
#include "engine/action/Easing.h"
#include "engine/gui/Theme.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "view/hand/CardFace.h"
#include "view/hand/FanLayout.h"

#include <memory>
#include <string>
#include <utility>

namespace ufo {

void CardUI::DealIn(const HeldCard& card, const Pose& goal, float delaySeconds,
                    SSActionManager& actions)
{
    constexpr Pose kDeckPose{{1150, 1000}, 35, 0.8F};
    constexpr float kDealSeconds = 0.25F;
    m_card = card;
    m_pose = kDeckPose;
    m_goal = goal;
    actions.RunAction(
        card.id, std::make_unique<CCSequence>(
                     std::make_unique<CCDelay>(delaySeconds),
                     std::make_unique<CCMoveTo>(m_pose, goal, kDealSeconds, Easing::OutCubic)));
}

void CardUI::MoveTo(const Pose& goal, float seconds, SSActionManager& actions)
{
    if (std::exchange(m_goal, goal) == goal)
        return;
    actions.CancelActions(m_card.id);
    actions.RunAction(m_card.id,
                      std::make_unique<CCMoveTo>(m_pose, goal, seconds, Easing::OutCubic));
}

void CardUI::Leave(float seconds, SSActionManager& actions, IActionCallback& callback)
{
    m_isLeaving = true;
    const Pose away{m_pose.position - Vec2{0, 130}, 0, m_pose.scale * 0.85F};
    actions.CancelActions(m_card.id);
    actions.RunAction(m_card.id,
                      std::make_unique<CCParallel>(
                          std::make_unique<CCMoveTo>(m_pose, away, seconds, Easing::OutCubic),
                          std::make_unique<CCValueTo>(m_opacity, 0, seconds, Easing::InQuad)),
                      &callback);
}

void CardUI::Paint(Gui& gui, const CardKind& kind, bool isAffordable) const
{
    constexpr Colour kDimmed = Colour::Hex(0x8a8fa8);
    if (m_goal.scale > 1 && !m_isLeaving)
        PaintCardGlow(gui.Surface(), kind, m_pose, m_goal);
    PaintCard(gui, kind, m_pose, m_goal,
              (isAffordable || m_isLeaving ? Colour{} : kDimmed).Faded(m_opacity));
}

Vec2 CardUI::TopMiddle() const
{
    return m_pose.position + Rotated({0, -kCardSize.y * m_pose.scale - 14}, m_pose.degrees);
}

void CardUI::PaintKey(Canvas& canvas, bool isJammed) const
{
    const Vec2 at = TopMiddle();
    canvas.Fill(Box::Around(at + Vec2{0, 2}, 11), Theme::kEdge, 5);
    canvas.Fill(Box::Around(at - Vec2{0, 1}, 11), isJammed ? Theme::kCoral : Theme::kPaper, 5);
    if (isJammed)
        canvas.DrawArt("ui/lock", {at - Vec2{0, 1}, 17, Theme::kInk});
    else
        canvas.Write(std::to_string((m_card.key + 1) % 10), at - Vec2{0, 1},
                     Theme::kTitle.Sized(15).In(Theme::kInk));
}

void CardUI::OnUnspawn()
{
    m_card = {};
    m_pose = {};
    m_goal = {};
    m_opacity = 1;
    m_isLeaving = false;
}

} // namespace ufo
