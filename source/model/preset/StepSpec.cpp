
#include "model/preset/StepType.h"

#include <algorithm>

namespace ufo {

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
    return type->aiming == Aiming::AtPoint || std::ranges::any_of(steps, &StepSpec::IsAimed);
}

float StepSpec::ReachMetres() const
{
    float reach = type->reach != nullptr ? Number(*type->reach) : 0;
    for (const StepSpec& step : steps)
        reach = std::max(reach, step.ReachMetres());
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

} // namespace ufo
