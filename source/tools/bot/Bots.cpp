#include "tools/bot/Bots.h"

#include "engine/math/Random.h"
#include "model/game/GameState.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "tools/bot/AimingBot.h"
#include "tools/bot/PointerBot.h"

#include <optional>

namespace ufo {

namespace {

/// Never shoots. It skips each draft, which would otherwise wait for ever.
class IdleBot : public IPlayer
{
public:
    void Act(IUserAction& action, const ReadOnlyScene& scene) override
    {
        if (scene.state.phase == GamePhase::Draft)
            action.Draft(std::nullopt);
    }
};

/// Clicks anywhere, eight times a second.
class SpamBot final : public IdleBot
{
public:
    explicit SpamBot(Random random) : m_random(random) {}

    void Act(IUserAction& action, const ReadOnlyScene& scene) override
    {
        constexpr int kClicksASecond = 8;
        IdleBot::Act(action, scene);
        if (scene.state.tick * kClicksASecond % kTicksPerSecond >= kClicksASecond)
            return;
        const float x = m_random.Between({0, scene.sky.Bounds().Width()});
        const float y = m_random.Between({0, scene.sky.Bounds().Height()});
        action.GetHit(Aim::At({x, y}));
    }

private:
    Random m_random;
};

} // namespace

std::unique_ptr<IPlayer> MakeBot(BotKind kind, Seed seed)
{
    constexpr Skill kNovice{
        .reactionSeconds = 0.45F, .shotsASecond = 2, .errorMetres = 0.35F, .errorSeconds = 0.05F};
    constexpr Skill kSkilled{
        .reactionSeconds = 0.25F, .shotsASecond = 3, .errorMetres = 0.15F, .errorSeconds = 0.025F};
    constexpr Skill kPerfect{.shotsASecond = kTicksPerSecond};
    const Random random = RandomFor(seed, 0, Purpose::Bot);
    switch (kind)
    {
    case BotKind::None: break;
    case BotKind::Spam: return std::make_unique<SpamBot>(random);
    case BotKind::Novice: return std::make_unique<AimingBot>(kNovice, random);
    case BotKind::Skilled: return std::make_unique<AimingBot>(kSkilled, random);
    case BotKind::Perfect: return std::make_unique<AimingBot>(kPerfect, random);
    case BotKind::Casual: return std::make_unique<PointerBot>(HandSkill{3.0F, 0.35F}, random);
    case BotKind::Median: return std::make_unique<PointerBot>(HandSkill{4.3F, 0.273F}, random);
    case BotKind::Good: return std::make_unique<PointerBot>(HandSkill{5.5F, 0.22F}, random);
    case BotKind::Planner:
        return std::make_unique<PointerBot>(HandSkill{5.5F, 0.22F, true}, random);
    case BotKind::Expert: return std::make_unique<PointerBot>(HandSkill{7.5F, 0.18F}, random);
    }
    return std::make_unique<IdleBot>();
}

} // namespace ufo
