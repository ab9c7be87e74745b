#pragma once

#include "controller/step/Step.h"
#include "model/preset/StepPlaces.h"

#include <optional>
#include <vector>

namespace ufo {

/// Changes a disk's velocity a share at a time, so gravity, wind and knocks go on acting.
class SteerStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kAngle =
        RangeKey("angle", 0, {-360, 360},
                 "The new direction: 0 is right, and 90 up. It turns the shorter way.")
            .Optional()
            .OrElse("turn");
    static constexpr StepKey kTurn =
        RangeKey("turn", 0, {-3600, 3600}, "In place of `angle`: degrees anticlockwise.")
            .Optional();
    static constexpr StepKey kToward =
        PlaceKey("toward", "In place of `angle`: the way to it, as the step begins.")
            .OrElse("angle");
    static constexpr StepKey kSpeed =
        RangeKey("speed", 0, {0, kTopSpeed}, "The new speed, in m/s.").Optional();
    static constexpr StepKey kSeconds =
        RangeKey("seconds", 0, {0, 3600}, "How long the change takes.");
    static StepType Describe();

    std::optional<float> SecondsLeft() const override { return m_change.secondsLeft; }
    std::vector<Vec2> PathAhead() const override;

private:
    /// What is still to be done.
    struct Change
    {
        std::optional<float> angleDegrees;
        float turnDegrees = 0;
        std::optional<float> speed;
        float secondsLeft = 0;

        /// Does the share of that many seconds. `headingDegrees` serves a disk at rest.
        Vec2 ApplyTo(Vec2 velocity, float& headingDegrees, float seconds);
    };

    void Start() override;
    void Update(float seconds) override;

    Change m_change;
};

} // namespace ufo
