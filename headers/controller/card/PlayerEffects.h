#pragma once

#include "controller/card/CardEffect.h"
#include "controller/rules/detail/Magazine.h"
#include "model/game/GameState.h"
#include "model/preset/StepSpec.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

// Effects on the player's own shells, cards and score.

class ShellsEffect final : public CardEffect
{
public:
    using CardEffect::CardEffect;
    static constexpr StepKey kCount{"count", 4, Whole(1, 100), "How many."};
    static StepType Describe()
    {
        return {"shells",    "Spare shells, kept until the round ends.", {kCount}, {}, {},
                Need::Shells};
    }

private:
    void Start() override { Magazine(State().round).AddSpares(Count(kCount)); }
};

class EnergyEffect final : public CardEffect
{
public:
    using CardEffect::CardEffect;
    static constexpr StepKey kCount{"count", 1, Whole(1, 9), "How much."};
    static StepType Describe()
    {
        return {.name = "energy",
                .help = "More energy for this round.",
                .keys = {kCount},
                .traits = {Trait::GivesEnergy}};
    }

private:
    void Start() override
    {
        Extras().energy = std::min(Extras().energy + Count(kCount), kMostSupplies);
    }
};

class DealEffect final : public CardEffect
{
public:
    using CardEffect::CardEffect;
    static constexpr StepKey kCount{"count", 1, Whole(1, 10), "How many."};
    static StepType Describe()
    {
        return {"draw", "More cards from the rest of the deck.", {kCount}, {}, {}, Need::Pile};
    }

private:
    void Start() override { Extras().hand.DealMore(static_cast<std::size_t>(Count(kCount))); }
};

class GambleEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static constexpr StepKey kFactor{"factor", 2, Whole(1, 10),
                                     "Multiplies points. Two cards of 2 make 3."};
    static constexpr StepKey kPenalty{"penalty", 100, Whole(0, 1000000), "What each miss costs."};
    static StepType Describe()
    {
        return {"gamble", "Hits pay more, and misses cost points.", {kSeconds, kFactor, kPenalty}};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override
    {
        // Thousands may be stacked, and an int must hold the sum.
        constexpr int kMostFactor = 100000000;
        constexpr int kMostPenalty = 2000000000;
        modifiers.pointsFactor = std::min(modifiers.pointsFactor + Count(kFactor) - 1, kMostFactor);
        modifiers.missPenalty = std::min(modifiers.missPenalty + Count(kPenalty), kMostPenalty);
    }
};

class SteadyEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static StepType Describe()
    {
        return {"steady", "A miss does not reset the streak.", {kSeconds}, {}, {}, Need::Streak};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override { modifiers.isStreakSafe = true; }
};

class RefundEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static StepType Describe()
    {
        return {"refund", "A shot that strikes costs no shell.", {kSeconds}, {}, {}, Need::Shells};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override { modifiers.areHitsFree = true; }
};

} // namespace ufo
