#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Vec2.h"
#include "model/preset/StepSpec.h"

#include <optional>
#include <vector>

namespace ufo {

/// What the inspector may ask of an action that is a step.
class IRunningStep
{
public:
    virtual ~IRunningStep() = default;

    virtual const StepSpec& Spec() const = 0;
    /// The disk concerned, if there is one.
    virtual ObjectId DiskId() const = 0;
    /// If it knows.
    virtual std::optional<float> SecondsLeft() const { return std::nullopt; }
    /// Where it means to take its disk. Empty if it does not move one.
    virtual std::vector<Vec2> PathAhead() const { return {}; }
};

} // namespace ufo
