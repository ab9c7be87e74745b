#include "controller/step/GroupSteps.h"

#include "engine/config/Translation.h"

#include <algorithm>
#include <utility>

namespace ufo {

void TogetherStep::Update(float seconds)
{
    const bool isFirst = !std::exchange(m_haveBegun, true);
    bool haveAllEnded = true;
    float over = seconds;
    for (std::size_t i = 0; i < Steps().Size(); ++i)
    {
        Step* step = isFirst ? Steps().Begin(i) : Steps().Running(i);
        if (step == nullptr)
            continue;
        step->Advance(seconds);
        haveAllEnded = haveAllEnded && step->HasEnded();
        over = std::min(over, step->SecondsOver());
    }
    if (haveAllEnded)
        FinishWith(over);
}

Duration RepeatStep::LeastDuration(const StepSpec& spec)
{
    if (!spec[kTimes].isGiven)
        return Duration::Endless;
    return spec[kTimes].range.min > 0 || spec[kTimes].isMap ? DurationOfAll(spec) : Duration::None;
}

std::optional<StepFault> RepeatStep::Check(const StepSpec& spec)
{
    if (spec[kTimes].isGiven || DurationOfAll(spec) != Duration::None)
        return std::nullopt;
    return {
        {{},
         "this 'repeat' has no end, and its steps can take no time, so it would hang the game",
         "give it 'times', or add { do: wait, seconds: 0.5 } with no 'if', and no range from 0"}};
}

void RepeatStep::Update(float seconds)
{
    while (m_timesLeft != 0)
    {
        if (!Steps().RunInOrder(seconds))
            return;
        if (m_timesLeft)
            --*m_timesLeft;
    }
    FinishWith(seconds);
}

Duration ChooseStep::LeastDuration(const StepSpec& spec)
{
    // One with an `if` is chosen only while that holds. There must be one without.
    Duration least = Duration::Endless;
    bool isSure = false;
    for (std::size_t i = 0; i < spec.steps.size(); ++i)
    {
        const StepSpec& step = spec.steps[i];
        if (i < spec.weights.size() && spec.weights[i] == 0)
            continue;
        least = std::min(least, step.LeastDurationIfRun());
        isSure = isSure || !step.condition.isGiven;
    }
    return isSure ? least : Duration::None;
}

std::optional<StepFault> ChooseStep::Check(const StepSpec& spec)
{
    if (!spec[kWeights].isGiven)
        return std::nullopt;
    if (spec.weights.size() != spec.steps.size())
        return {{kWeights.name,
                 Tr("'weights' has {} entries, and 'steps' has {}", spec.weights.size(),
                    spec.steps.size()),
                 "give one weight for each step"}};
    if (std::ranges::max(spec.weights) == 0)
        return {{kWeights.name, "every weight is 0, so there is nothing to choose", "raise one"}};
    return std::nullopt;
}

void ChooseStep::Start()
{
    float total = 0;
    for (std::size_t i = 0; i < Steps().Size(); ++i)
        total += WeightOf(i);

    float rest = Owner().Dice().Fraction() * total;
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < Steps().Size() && rest >= 0; ++i)
    {
        if (WeightOf(i) > 0)
            chosen = i;
        rest -= WeightOf(i);
    }
    m_chosen = chosen ? Steps().Begin(*chosen) : nullptr;
}

void ChooseStep::Update(float seconds)
{
    if (m_chosen == nullptr)
        return FinishWith(seconds);
    m_chosen->Advance(seconds);
    if (m_chosen->HasEnded())
        FinishWith(m_chosen->SecondsOver());
}

float ChooseStep::WeightOf(std::size_t index) const
{
    if (!Spec().steps[index].condition.Holds(Extras().counters))
        return 0;
    return Has(kWeights) ? Spec().weights[index] : 1;
}

} // namespace ufo
