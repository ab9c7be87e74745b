#pragma once

#include "controller/step/Script.h"
#include "controller/step/StepList.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace ufo {

// Steps that are made of other steps.

class GroupStep : public Step
{
public:
    explicit GroupStep(const StepCall& call) : Step(call), m_steps(*call.script, call.spec.steps) {}

    std::vector<const SSAction*> Children() const final { return m_steps.AllRunning(); }

protected:
    static constexpr StepKey kSteps = OtherKey("steps", Takes::Steps, "The steps inside it.");

    static Duration DurationOfAll(const StepSpec& spec) { return LeastDurationOf(spec.steps); }
    StepList& Steps() { return m_steps; }

private:
    void OnEnd(SSActionEventType /*type*/) final { m_steps.Cancel(); }

    StepList m_steps;
};

class SequenceStep final : public GroupStep
{
public:
    using GroupStep::GroupStep;

    static StepType Describe()
    {
        return {.name = "sequence",
                .help = "Runs its steps in order.",
                .keys = {kSteps},
                .scope = StepScope::Anywhere,
                .duration = DurationOfAll};
    }

private:
    void Update(float seconds) override
    {
        if (Steps().RunInOrder(seconds))
            FinishWith(seconds);
    }
};

class TogetherStep final : public GroupStep
{
public:
    using GroupStep::GroupStep;

    static StepType Describe()
    {
        return {.name = "together",
                .help = "Runs its steps side by side, until all have ended.",
                .keys = {kSteps},
                .scope = StepScope::Anywhere,
                .duration = DurationOfAll};
    }

private:
    void Start() override { m_haveBegun = false; }
    void Update(float seconds) override;

    bool m_haveBegun = false;
};

class RepeatStep final : public GroupStep
{
public:
    using GroupStep::GroupStep;

    static constexpr StepKey kTimes =
        RangeKey("times", 0, Whole(0, 1000000), "For ever, if it is left out.").Optional();
    static StepType Describe()
    {
        return {.name = "repeat",
                .help = "Runs its steps in order, again and again.",
                .keys = {kTimes, kSteps},
                .scope = StepScope::Anywhere,
                .duration = LeastDuration,
                .check = Check};
    }

private:
    static Duration LeastDuration(const StepSpec& spec);
    static std::optional<StepFault> Check(const StepSpec& spec);
    void Start() override
    {
        m_timesLeft = Has(kTimes) ? std::optional(DrawnCount(kTimes)) : std::nullopt;
    }
    void Update(float seconds) override;

    std::optional<int> m_timesLeft;
};

class ChooseStep final : public GroupStep
{
public:
    using GroupStep::GroupStep;

    static constexpr StepKey kWeights =
        OtherKey("weights", Takes::Weights, "How often each is chosen. Without it, all alike.")
            .Optional();
    static StepType Describe()
    {
        return {.name = "choose",
                .help = "Runs one of its steps, at random, from those whose `if` holds.",
                .keys = {kWeights, kSteps},
                .scope = StepScope::Anywhere,
                .duration = LeastDuration,
                .check = Check};
    }

private:
    static Duration LeastDuration(const StepSpec& spec);
    static std::optional<StepFault> Check(const StepSpec& spec);
    void Start() override;
    void Update(float seconds) override;
    float WeightOf(std::size_t index) const;

    Step* m_chosen = nullptr;
};

} // namespace ufo
