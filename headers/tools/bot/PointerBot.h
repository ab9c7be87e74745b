#pragma once

#include "engine/math/Random.h"
#include "model/game/IPlayer.h"
#include "tools/bot/detail/Tracker.h"

#include <optional>

namespace ufo {

struct HandSkill
{
    float bitsASecond = 0; ///< The throughput of Fitts's law.
    float reactionSeconds = 0;
    bool plansCollisions = false;
};

/// Moves a pointer from target to target. By Fitts's law a move over a distance D takes
/// log2(1 + D / W) bits, and ends with a scatter of W / 4.133. W is the target's size when there is
/// time, and more in haste. It knows only what the screen shows, and drafts at random.
class PointerBot final : public IPlayer
{
public:
    PointerBot(const HandSkill& skill, Random random) : m_skill(skill), m_random(random) {}

    void Act(IUserAction& action, const ReadOnlyScene& scene) override;

private:
    /// A move that is under way, and ends in a click.
    struct Reach
    {
        ObjectId target;
        float scatterMetres;
        bool isBankShot;
    };

    struct Survey
    {
        const GameObject* worst = nullptr;
        int enemies = 0;
        float bankWorth = 0; ///< Of a shot at the worst.
    };

    void Draft(IUserAction& action, const ReadOnlyScene& scene);
    Survey Look(const ReadOnlyScene& scene) const;
    float ThreatOf(const GameObject& disk, const Sky& sky) const;
    bool TryCard(IUserAction& action, const ReadOnlyScene& scene, const Survey& survey);
    bool WaitsForLineUp(const GameState& state, const Survey& survey);
    void SetOff(const GameState& state, const Survey& survey);
    void Click(IUserAction& action, const ReadOnlyScene& scene, const Reach& reach);
    float Reaction();
    void Spend(const GameState& state, float seconds);

    HandSkill m_skill;
    Random m_random;
    Tracker m_tracker;
    Vec2 m_pointer;
    std::optional<Reach> m_reach;
    int m_busyUntilTick = 0;
    int m_nextCardTick = 0;
    int m_ticksInDraft = 0;
    int m_ticksWaited = 0;
};

} // namespace ufo
