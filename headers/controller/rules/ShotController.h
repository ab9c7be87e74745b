#pragma once

#include "controller/GameContext.h"
#include "controller/rules/DamageController.h"
#include "controller/rules/ScoreController.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/IUserAction.h"
#include "model/object/GameObject.h"

#include <vector>

namespace ufo {

/// The gun: whether it can fire, and which disks a shot strikes.
class ShotController final : public IUpdate
{
public:
    ShotController(const GameContext& game, DamageController& damage, ScoreController& score);

    void Shoot(const Aim& aim);
    /// Brings spent shells back, in rounds that reload.
    void Update(float seconds) override;

private:
    void AddTargetsInReach(const Circle& shot, float blend);
    void StrikeTargets(const Aim& aim);
    void JumpLightning(Vec2 from);

    GameContext m_game;
    DamageController& m_damage;
    ScoreController& m_score;
    std::vector<GameObject*> m_targets;
    std::vector<GameObject*> m_nearby;
    float m_reloadedSeconds = 0;
};

} // namespace ufo
