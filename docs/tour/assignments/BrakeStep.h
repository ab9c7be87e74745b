// Assignment 1: ../A1-brake.md. 作业 1：../zh/A1-brake.md。
#pragma once

#include "controller/step/Step.h"

namespace ufo {

/// { do: brake, seconds: 2, keep: 0.25 }
class BrakeStep final : public Step
{
public:
    using Step::Step;

    static StepType Describe()
    {
        return {.name = "brake",
                .help = "Slows the disk down.",
                .keys = {},
                .scope = StepScope::Anywhere};
    }
};

} // namespace ufo
