#pragma once

#include "engine/math/Random.h"
#include "model/game/GameState.h"
#include "model/game/IPlayer.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"
#include "tools/bot/detail/Tracker.h"

namespace ufo {

struct Skill
{
    float reactionSeconds = 0; ///< How long a disk must have been in sight.
    int shotsASecond = 1;
    // The root mean square distance from the disk's centre is the first, plus as far as the disk
    // travels in the second.
    float errorMetres = 0;
    float errorSeconds = 0;
};

/// Shoots at the enemy that has been up longest, bosses last, holds its fire near friends, and
/// drafts and plays cards at random.
class AimingBot final : public IPlayer
{
public:
    AimingBot(const Skill& skill, Random random) : m_skill(skill), m_random(random) {}

    void Act(IUserAction& action, const ReadOnlyScene& scene) override;

private:
    const GameObject* ChooseTarget(const ReadOnlyScene& scene) const;
    void Draft(IUserAction& action, const ReadOnlyScene& scene);
    bool TryCard(IUserAction& action, const ReadOnlyScene& scene, const GameObject& target);
    void Shoot(IUserAction& action, const ReadOnlyScene& scene, const GameObject& target);
    bool HasNoticed(const GameObject& object, const Sky& sky) const;
    bool IsNearFriend(const GameObject& disk, const Sky& sky) const;

    Skill m_skill;
    Random m_random;
    Tracker m_tracker;
    int m_busyUntilTick = 0;
    int m_nextCardTick = 0;
    int m_ticksInDraft = 0;
};

} // namespace ufo
