
#include "model/preset/StepType.h"

#include <algorithm>
#include <cmath>

namespace ufo {

Range StepArgument::RangeNow(const StepKey& key, std::span<const int> counters) const
{
    if (!isMap)
        return range;
    const double exact = std::clamp(double{times} * counters[picks.front().index] + plus,
                                    key.limits.min, key.limits.max);
    const auto value =
        static_cast<float>(key.limits.precision == Precision::Whole ? std::round(exact) : exact);
    return {value, value};
}

float StepSpec::Number(const StepKey& key, std::span<const int> counters) const
{
    const bool isCounted = !counters.empty() && !arguments.empty() && (*this)[key].isMap;
    return isCounted ? (*this)[key].RangeNow(key, counters).min : Number(key);
}

const StepArgument* StepSpec::Given(std::string_view keyName) const
{
    for (std::size_t i = 0; i < arguments.size(); ++i)
    {
        if (type->keys[i].name == keyName && arguments[i].isGiven)
            return &arguments[i];
    }
    return nullptr;
}

bool StepSpec::IsEffect() const
{
    return type->scope == StepScope::Effect;
}

bool StepSpec::IsAimed() const
{
    return (type->aiming == Aiming::AtPoint && Given("at") == nullptr) ||
           std::ranges::any_of(steps, &StepSpec::IsAimed);
}

float StepSpec::ReachMetres(std::span<const int> counters) const
{
    float reach = type->reach != nullptr ? Number(*type->reach, counters) : 0;
    for (const StepSpec& step : steps)
        reach = std::max(reach, step.ReachMetres(counters));
    return reach;
}

bool StepSpec::IsTimedEffect() const
{
    return IsEffect() && std::ranges::count(type->keys, "seconds", &StepKey::name) > 0;
}

Duration StepSpec::LeastDurationIfRun() const
{
    if (IsTimedEffect())
        return Duration::Some;
    return type->duration != nullptr ? type->duration(*this) : Duration::None;
}

std::size_t StepSpec::PlaceOf(const StepKey& key) const
{
    return static_cast<std::size_t>(std::ranges::find(type->keys, key.name, &StepKey::name) -
                                    type->keys.begin());
}

Duration LeastDurationOf(std::span<const StepSpec> steps)
{
    Duration longest = Duration::None;
    for (const StepSpec& step : steps)
        longest = std::max(longest, step.LeastDuration());
    return longest;
}

Duration DurationOf(Range seconds)
{
    return seconds.min < 0.001F ? Duration::None : Duration::Some;
}

Duration DurationOf(const StepArgument& seconds)
{
    return seconds.isMap ? Duration::Some : DurationOf(seconds.range);
}

} // namespace ufo
