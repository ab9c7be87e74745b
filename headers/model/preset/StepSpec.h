#pragma once

#include "engine/config/LocalText.h"
#include "engine/config/Place.h"
#include "engine/math/Colour.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

// Steps and rules as the designer wrote them. The core holds them, and never looks inside.

struct StepKey;
struct StepType;

/// The least that a step can take.
enum class Duration
{
    None,
    Some,
    Endless
};

/// One end of a Condition: a number, or another counter.
struct Bound
{
    bool isGiven = false;
    int number = 0;
    bool isCounted = false;
    std::vector<Pick> counter;

    bool IsNumber() const { return isGiven && !isCounted; }
    int Now(std::span<const int> counters) const
    {
        return isCounted ? counters[counter.front().index] : number;
    }
};

/// The `if` of a step or a rule.
struct Condition
{
    bool isGiven = false;
    std::vector<Pick> counter;
    Bound min;
    Bound max;

    bool Holds(std::span<const int> counters) const
    {
        if (!isGiven)
            return true;
        const int value = counters[counter.front().index];
        return (!min.isGiven || value >= min.Now(counters)) &&
               (!max.isGiven || value <= max.Now(counters));
    }
};

/// What the file gives for one key of a step. Which part is used depends on what the key takes.
struct StepArgument
{
    bool isGiven = false;
    Range range;
    std::size_t word = 0;
    std::vector<Pick> picks{};
    std::string name{};
    Colour colour{};
    bool isMap = false; ///< For a number, that means `picks`' counter, `times` and `plus`.
    float times = 1;
    float plus = 0;
    std::vector<StepArgument> parts{}; ///< One for each of the key's.

    /// Its range, or what its counter makes of it within the key's limits.
    Range RangeNow(const StepKey& key, std::span<const int> counters) const;
};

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
    float Number(const StepKey& key, std::span<const int> counters) const;
    int Count(const StepKey& key) const { return static_cast<int>(Number(key)); }
    const StepArgument& operator[](const StepKey& key) const { return arguments.at(PlaceOf(key)); }

    /// What the file gives for the key of that name, or null.
    const StepArgument* Given(std::string_view keyName) const;

    bool IsEffect() const;
    bool IsAimed() const;
    /// The widest reach of this step and of those inside it.
    float ReachMetres(std::span<const int> counters = {}) const;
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

/// What can set a rule off.
enum class When
{
    Start,
    Round,
    Trial,
    Time,
    Launched,
    Hit,
    Dented,
    Escaped,
    Collided,
    Fired,
    Missed,
    Empty,
    Played,
    Counter,
    Grabbed,
    Dropped,
    Touched
};

/// What has struck a disk.
enum class Cause
{
    Shot,
    Burst,
    Collision,
    Card,
    Step
};

constexpr std::array<std::string_view, 5> kCauseNames{"shot", "burst", "collision", "card", "step"};

/// When something happens, some steps run.
struct Rule
{
    When when = When::Start;
    bool hasOf = false;
    std::vector<Pick> of;
    bool hasNth = false;
    int nth = 1;
    int every = 1;
    Condition condition;
    std::vector<StepSpec> steps;
    Mention mention;
    bool hasWith = false;
    std::vector<Pick> with{};
    bool hasLeft = false;
    float left = 0;
    bool hasWithin = false;
    float withinMetres = 0;
    bool hasCause = false;
    Cause cause = Cause::Shot;

    bool IsOf(std::optional<std::size_t> subject) const
    {
        return !hasOf || (subject && std::ranges::count(of, *subject, &Pick::index) > 0);
    }

    bool IsWith(std::optional<std::size_t> kind) const
    {
        return !hasWith || (kind && std::ranges::count(with, *kind, &Pick::index) > 0);
    }
};

/// The four places of a preset at which rules may stand.
enum class RuleOwner
{
    Disk,
    Round,
    Card,
    Game
};
inline constexpr std::array kRuleOwners{RuleOwner::Disk, RuleOwner::Round, RuleOwner::Card,
                                        RuleOwner::Game};

} // namespace ufo
