#pragma once

#include "engine/math/Random.h"
#include "model/preset/StepKey.h"
#include "model/preset/StepSpec.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

enum class Aiming
{
    None,
    AtPoint
};

/// What a preset must have, for a step to do anything.
enum class Need
{
    Nothing,
    Shells,
    Streak,
    Pile ///< More cards than a hand holds.
};

/// Where a kind of step may stand.
enum class StepScope
{
    Effect, ///< Anywhere. It is a card effect, which is in force from the moment that its card is
            ///< played.
    Anywhere,
    Disk, ///< Where a disk is concerned.
    Flight,
    Round ///< In a round's own steps.
};

/// What a step may bring about. The checks of a preset ask for these, and know no step by name.
enum class Trait
{
    Launches,
    ChangesKind,
    ChangesCounter,
    StartsTrial,
    PassesRound,
    EndsGame,
    Chains,         ///< One hit leads to another.
    StrikesSeveral, ///< At once.
    GivesEnergy,
    Hurts
};

/// What is wrong with a step whose keys are each right.
struct StepFault
{
    std::string_view key; ///< Empty for the step as a whole.
    std::string cause;
    std::string mend;
};

/// What a kind of step tells the preset reader about itself.
struct StepType
{
    std::string_view name;
    std::string_view help;
    std::vector<StepKey> keys;
    Aiming aiming = Aiming::None;
    const StepKey* reach = nullptr; ///< The key, if any, that is its radius about the point.
    Need need = Need::Nothing;
    StepScope scope = StepScope::Effect;
    Duration (*duration)(const StepSpec&) = nullptr; ///< Null if it takes no time.
    std::optional<StepFault> (*check)(const StepSpec&) = nullptr;
    std::vector<Trait> traits{};
    /// What its own keys lack for it to do anything, or an empty text.
    std::string_view (*lacks)(const StepSpec&) = nullptr;

    bool Has(Trait trait) const { return std::ranges::count(traits, trait) > 0; }
};

/// Every kind of step there is. The controller layer has the list, and hands it to those below.
using StepCatalogue = std::span<const StepType>;

/// Of steps that run in order, or side by side.
Duration LeastDurationOf(std::span<const StepSpec> steps);
/// Less than a millisecond is as good as no time: a loop of such waits would stall a tick.
Duration DurationOf(Range seconds);
/// A counter is trusted. If it makes a loop take no time, the game stops there with an error.
Duration DurationOf(const StepArgument& seconds);

} // namespace ufo
