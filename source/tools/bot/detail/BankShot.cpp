#include "tools/bot/detail/BankShot.h"

#include "model/object/Sky.h"

#include <algorithm>

namespace ufo {

namespace {

/// 1 for a square hit close by, and less for one that a small error would spoil.
float ChanceOf(const GameObject& disk, Vec2 velocity, float gravity, const GameObject& other,
               float mostSeconds)
{
    constexpr float kStepSeconds = 0.05F;
    const float reach = 0.7F * (disk.collider.radiusMetres + other.collider.radiusMetres);
    float best = 0;
    for (int step = 1; step <= static_cast<int>(mostSeconds / kStepSeconds); ++step)
    {
        const float time = static_cast<float>(step) * kStepSeconds;
        const Vec2 flown = (velocity + Vec2{0, -gravity * time / 2}) * time;
        const float miss =
            Length(disk.Position() + flown - other.Position() - other.motion->velocity * time);
        best = std::max(best, (1 - miss / (2 * reach)) * std::min(1.0F, 2 * reach / Length(flown)));
    }
    return best;
}

} // namespace

BankShot BestBankShot(const GameObject& disk, const ReadOnlyScene& scene)
{
    constexpr int kDirections = 12;
    constexpr float kLeastChance = 0.45F;
    const DiskKind& kind = *disk.attributes->kind;
    const bool falls = !disk.armour && !kind.wreck.empty();
    const DiskKind& flung = falls ? scene.preset.disks[kind.wreck.front().index] : kind;
    BankShot best;
    for (int turn = 0; turn < kDirections && kind.knockSpeed > 0 && flung.ramHits > 0; ++turn)
    {
        BankShot shot{Heading(360.0F * static_cast<float>(turn) / kDirections)};
        const Vec2 velocity = disk.motion->velocity * 0.25F + shot.direction * kind.knockSpeed;
        for (const GameObject* other : scene.sky.Objects())
        {
            if (other == &disk || !other->IsEnemy() || scene.sky.ShieldOver(*other) != nullptr)
                continue;
            const float chance =
                ChanceOf(disk, velocity, scene.preset.world.gravity * flung.gravityFactor, *other,
                         falls ? 0.8F : 0.2F);
            shot.worth += chance > kLeastChance ? chance : 0;
        }
        best = shot.worth > best.worth ? shot : best;
    }
    return best;
}

} // namespace ufo
