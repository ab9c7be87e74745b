#pragma once

#include "engine/ObjectId.h"
#include "engine/action/SSAction.h"
#include "engine/math/Vec2.h"
#include "model/preset/StepSpec.h"

#include <functional>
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

/// Calls `visit` for each step that is running inside the action, from the outside in.
inline void VisitSteps(const SSAction& action,
                       const std::function<void(const IRunningStep&, int depth)>& visit,
                       int depth = 0)
{
    const auto* step = dynamic_cast<const IRunningStep*>(&action);
    if (step != nullptr)
        visit(*step, depth++);
    for (const SSAction* child : action.Children())
        VisitSteps(*child, visit, depth);
}

} // namespace ufo
