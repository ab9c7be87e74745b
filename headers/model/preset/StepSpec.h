#pragma once

#include "engine/config/Key.h"
#include "engine/config/LocalText.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "model/preset/StepKey.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

struct StepSpec;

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

/// The least that a step can take.
enum class Duration
{
    None,
    Some,
    Endless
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
};

/// Every kind of step there is. The controller layer has the list, and hands it to those below.
using StepCatalogue = std::span<const StepType>;

/// The `if` of a step or a rule.
struct Condition
{
    bool isGiven = false;
    std::vector<Pick> counter;
    bool hasMin = false;
    int min = 0;
    bool hasMax = false;
    int max = 0;

    bool Holds(std::span<const int> counters) const
    {
        if (!isGiven)
            return true;
        const int value = counters[counter.front().index];
        return (!hasMin || value >= min) && (!hasMax || value <= max);
    }
};

/// What the file gives for one key of a step. Which part is used depends on what the key takes.
struct StepArgument
{
    bool isGiven = false;
    Range range;
    std::size_t word = 0;
    std::vector<Pick> picks{};
};

/// A step as the designer wrote it.
struct StepSpec
{
    const StepType* type = nullptr;
    // One of each for each of the type's keys.
    std::vector<float> values; ///< The plain numbers.
    std::vector<StepArgument> arguments{};
    // No kind of step takes two of these.
    LocalText text{};
    std::vector<StepSpec> steps{};
    std::vector<Vec2> points{};
    std::vector<float> weights{};

    Condition condition{};
    Mention mention{};

    float Number(const StepKey& key) const { return values.at(PlaceOf(key)); }
    int Count(const StepKey& key) const { return static_cast<int>(Number(key)); }
    const StepArgument& operator[](const StepKey& key) const { return arguments.at(PlaceOf(key)); }

    /// What the file gives for the key of that name, or null.
    const StepArgument* Given(std::string_view keyName) const;

    bool IsAimed() const;
    /// The widest reach of this step and of those inside it.
    float ReachMetres() const;
    /// Whether it is a card effect that lasts for its `seconds`.
    bool IsTimedEffect() const;
    Duration LeastDuration() const
    {
        return condition.isGiven ? Duration::None : LeastDurationIfRun();
    }
    Duration LeastDurationIfRun() const;

private:
    std::size_t PlaceOf(const StepKey& key) const;
};

/// Of steps that run in order, or side by side.
Duration LeastDurationOf(std::span<const StepSpec> steps);
/// Less than a millisecond is as good as no time: a loop of such waits would stall a tick.
Duration DurationOf(Range seconds);

} // namespace ufo
