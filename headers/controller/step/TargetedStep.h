#pragma once

#include "controller/step/Step.h"
#include "model/preset/StepPlaces.h"

#include <vector>

namespace ufo {

/// The base of a step that has the key `on`. As it starts, it acts on each disk that is meant.
class TargetedStep : public Step
{
public:
    using Step::Step;

protected:
    void Start() override;
    virtual void ActOn(GameObject& disk) = 0;

private:
    void FindAll(const StepArgument& on);

    /// By id, since to act on one may be the end of another.
    std::vector<ObjectId> m_targets;
};

} // namespace ufo
