#pragma once

#include "controller/step/TargetedStep.h"

namespace ufo {

class VanishStep final : public TargetedStep
{
public:
    using TargetedStep::TargetedStep;

    static StepType Describe()
    {
        return {.name = "vanish",
                .help = "The disk goes, neither hit nor escaped.",
                .keys = {kOn},
                .scope = StepScope::Disk};
    }

private:
    void ActOn(GameObject& disk) override { Tools().damage.Vanish(disk); }
};

} // namespace ufo
