// Lesson 13: finish ReverseStep. 第 13 课：完成 ReverseStep。
#pragma once

#include "controller/step/Step.h"

namespace ufo {

/// { do: reverse, factor: 0.5 } sends the disk back the way it came, at half its speed.
class ReverseStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kFactor = RangeKey("factor", 1, {0, 2}, "Times its speed.");
    static StepType Describe()
    {
        return {.name = "reverse",
                .help = "Sends the disk back the way it came.",
                .keys = {kFactor},
                .scope = StepScope::Disk};
    }

private:
    void Start() override
    {
        // Your code goes here.
    }
};

} // namespace ufo
