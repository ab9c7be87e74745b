#include "controller/card/EffectTable.h"

#include "controller/card/PlayerEffects.h"
#include "controller/card/ShotEffects.h"
#include "controller/card/SkyEffects.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace ufo {

namespace {

struct EffectRow
{
    EffectType (*describe)();
    std::unique_ptr<CardEffect> (*make)(const EffectCall&);
};

template <typename Effect>
constexpr EffectRow Row()
{
    return {Effect::Describe, [](const EffectCall& call) -> std::unique_ptr<CardEffect> {
                return std::make_unique<Effect>(call);
            }};
}

// clang-format off
constexpr std::array kEffectRows{
    Row<SlowEffect>(),
    Row<WellEffect>(),
    Row<ShockwaveEffect>(),
    Row<RecallEffect>(),
    Row<WideEffect>(),
    Row<PierceEffect>(),
    Row<LightningEffect>(),
    Row<VolatileEffect>(),
    Row<ShellsEffect>(),
    Row<EnergyEffect>(),
    Row<DealEffect>(),
    Row<GambleEffect>(),
    Row<SteadyEffect>(),
    Row<RefundEffect>(),
};
// clang-format on

std::vector<EffectType> DescribeAll()
{
    std::vector<EffectType> types(kEffectRows.size());
    std::ranges::transform(kEffectRows, types.begin(),
                           [](const EffectRow& row) { return row.describe(); });
    return types;
}

} // namespace

EffectCatalogue AllEffects()
{
    static const std::vector<EffectType> kTypes = DescribeAll();
    return kTypes;
}

std::unique_ptr<CardEffect> MakeEffect(const EffectCall& call)
{
    const auto row = static_cast<std::size_t>(call.spec.type - AllEffects().data());
    return kEffectRows.at(row).make(call);
}

} // namespace ufo
