#include "tools/bot/AimingBot.h"

#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameSetup.h"

#include <algorithm>
#include <cstddef>
#include <numbers>

namespace ufo {

void AimingBot::Act(IUserAction& action, const ReadOnlyScene& scene)
{
    const GameState& state = scene.state;
    if (scene.extras.scripts != nullptr)
        m_tracker.Watch(scene.sky, kTickSeconds * state.modifiers.timeScale);
    if (state.phase == GamePhase::Draft)
        Draft(action, scene);
    if (state.phase != GamePhase::Playing || state.tick < m_busyUntilTick)
        return;

    const GameObject* target = ChooseTarget(scene);
    if (target == nullptr)
        return;

    if (!TryCard(action, scene, *target) && state.HasShell())
        Shoot(action, scene, *target);
    m_busyUntilTick = state.tick + kTicksPerSecond / m_skill.shotsASecond;
}

const GameObject* AimingBot::ChooseTarget(const ReadOnlyScene& scene) const
{
    constexpr int kBossArmour = 5;
    const GameObject* boss = nullptr;
    for (const GameObject* object : scene.sky.Objects())
    {
        if (!HasNoticed(*object, scene.sky) || IsNearFriend(*object, scene.sky) ||
            scene.sky.ShieldOver(*object) != nullptr)
            continue;
        // A boss that flies by steps is there to stay, and what it sends out is not.
        const DiskKind& kind = *object->attributes->kind;
        if (kind.armour < kBossArmour || kind.flight.empty())
            return object;
        boss = boss != nullptr ? boss : object;
    }
    return boss;
}

void AimingBot::Draft(IUserAction& action, const ReadOnlyScene& scene)
{
    constexpr int kReadingTicks = 2 * kTicksPerSecond;
    if (++m_ticksInDraft < kReadingTicks || scene.extras.offers.empty())
        return;
    m_ticksInDraft = 0;
    action.Draft(m_random.Index(scene.extras.offers.size()));
}

bool AimingBot::TryCard(IUserAction& action, const ReadOnlyScene& scene, const GameObject& target)
{
    // Spaced out, so that the energy lasts for much of a round.
    constexpr int kTicksBetweenCards = 7 * kTicksPerSecond;
    const GameState& state = scene.state;
    if (state.tick < m_nextCardTick || scene.extras.hand.Cards().empty())
        return false;
    const std::size_t slot = m_random.Index(scene.extras.hand.Cards().size());
    if (!scene.extras.CanPlay(scene.preset.cards[scene.extras.hand.Cards()[slot].kind], state))
        return false;

    action.PlayCard(slot, Aim::At(Lerp(target.Position(), scene.sky.Bounds().Centre(), 0.25F)));
    m_nextCardTick = state.tick + kTicksBetweenCards;
    return true;
}

void AimingBot::Shoot(IUserAction& action, const ReadOnlyScene& scene, const GameObject& target)
{
    const float speed = Length(target.motion->velocity) * scene.state.modifiers.timeScale;
    const float spread =
        (m_skill.errorMetres + m_skill.errorSeconds * speed) / std::numbers::sqrt2_v<float>;
    const float x = m_random.Bell();
    const float y = m_random.Bell();
    const auto lagTicks = static_cast<int>(m_skill.reactionSeconds / 3 * kTicksPerSecond);
    action.GetHit(Aim::At(
        scene.sky.Bounds().Nearest(m_tracker.Expected(target, lagTicks) + Vec2{x, y} * spread)));
}

bool AimingBot::HasNoticed(const GameObject& object, const Sky& sky) const
{
    if (!object.IsPrey())
        return false;
    const float secondsInSight =
        static_cast<float>(object.attributes->ticksInSight) / kTicksPerSecond;
    // One that stands on the very edge still shows enough of itself to be hit.
    const Vec2 nearest = sky.Bounds().Nearest(object.Position());
    return secondsInSight >= m_skill.reactionSeconds &&
           Length(nearest - object.Position()) < object.collider.radiusMetres / 5;
}

bool AimingBot::IsNearFriend(const GameObject& disk, const Sky& sky) const
{
    return std::ranges::any_of(sky.Objects(), [&](const GameObject* other) {
        return other->IsTarget() && other->attributes->kind->isFriendly && other->StopsShots() &&
               other->IsTouchedBy({disk.Position(), 2 * m_skill.errorMetres + 0.1F}, 1);
    });
}

} // namespace ufo
