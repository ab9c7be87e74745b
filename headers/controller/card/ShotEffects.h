#pragma once

#include "controller/card/CardEffect.h"
#include "model/game/GameState.h"
#include "model/preset/StepSpec.h"

#include <algorithm>

namespace ufo {

// Effects that change what a shot does.

class WideEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static constexpr StepKey kRadius{"radius", 1, {0, 20}, "Metres added to the shot's radius."};
    static StepType Describe()
    {
        return {.name = "wide",
                .help = "A shot strikes every enemy that its circle touches.",
                .keys = {kSeconds, kRadius},
                .traits = {Trait::StrikesSeveral}};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override
    {
        modifiers.shotRadiusMetres += Number(kRadius);
    }
};

class PierceEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static StepType Describe()
    {
        return {.name = "pierce",
                .help = "A shot passes through one layer of armour, and on to the disks behind.",
                .keys = {kSeconds},
                .traits = {Trait::StrikesSeveral}};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override { modifiers.isPiercing = true; }
};

class LightningEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static constexpr StepKey kJumps{"jumps", 2, Whole(1, 20), "How many more disks it strikes."};
    static constexpr StepKey kReach{"reach", 6, {0.1, 100}, "Metres that one jump can span."};
    static StepType Describe()
    {
        return {.name = "lightning",
                .help = "A hit jumps on to the nearest enemy.",
                .keys = {kSeconds, kJumps, kReach},
                .traits = {Trait::Chains}};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override
    {
        modifiers.lightningJumps += Count(kJumps);
        modifiers.lightningReachMetres = std::max(modifiers.lightningReachMetres, Number(kReach));
    }
};

class VolatileEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static constexpr StepKey kRadius{"radius", 2, {0, 50}, "Metres added to each burst."};
    static StepType Describe()
    {
        return {.name = "volatile",
                .help = "Every disk bursts wider.",
                .keys = {kSeconds, kRadius},
                .traits = {Trait::Chains}};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override
    {
        modifiers.extraBurstMetres += Number(kRadius);
    }
};

} // namespace ufo
