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
        return {"wide", "A shot strikes every enemy that its circle touches.", {kSeconds, kRadius}};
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
        return {"pierce",
                "A shot passes through one layer of armour, and on to the disks behind.",
                {kSeconds}};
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
        return {"lightning", "A hit jumps on to the nearest enemy.", {kSeconds, kJumps, kReach}};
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
        return {"volatile", "Every disk bursts wider.", {kSeconds, kRadius}};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override
    {
        modifiers.extraBurstMetres += Number(kRadius);
    }
};

} // namespace ufo
