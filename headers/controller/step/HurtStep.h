#pragma once

#include "controller/step/TargetedStep.h"

namespace ufo {

class HurtStep final : public TargetedStep
{
public:
    using TargetedStep::TargetedStep;

    static StepType Describe()
    {
        return {.name = "hurt",
                .help =
                    "Strikes the disk as a shot would, and scores, even if shots pass through it.",
                .keys = {kOn},
                .scope = StepScope::Disk,
                .traits = {Trait::Hurts, Trait::StrikesSeveral}};
    }

private:
    void Start() override
    {
        m_blow = {.cause =
                      Owner().About().other != ObjectId::None ? Cause::Collision : CauseOfBlows()};
        TargetedStep::Start();
    }

    void ActOn(GameObject& disk) override
    {
        Tools().damage.Strike(disk, m_blow);
        ++m_blow.rank;
    }

    Blow m_blow;
};

} // namespace ufo
