#pragma once

#include "controller/step/Script.h"
#include "controller/step/TargetedStep.h"

#include <optional>

namespace ufo {

class PushStep final : public TargetedStep
{
public:
    using TargetedStep::TargetedStep;

    static constexpr StepKey kSpeed =
        RangeKey("speed", 0, {0, kTopSpeed}, "m/s, whatever its mass.").Required();
    static constexpr StepKey kAngle =
        RangeKey("angle", 90, {-360, 360}, "0 is right, and 90 up. With no direction, it is up.")
            .Optional();
    static constexpr StepKey kToward = PlaceKey("toward", "In place of `angle`.").OrElse("angle");
    static constexpr StepKey kAway =
        PlaceKey("away", "In place of `angle`: away from there.").OrElse("toward");

    static StepType Describe()
    {
        const auto check = [](const StepSpec& spec) -> std::optional<StepFault> {
            if (spec[kAngle].isGiven && spec[kAway].isGiven)
                return {{kAway.name, "'away' cannot stand beside 'angle'", "keep one of the two"}};
            return std::nullopt;
        };
        return {.name = "push",
                .help = "Adds to the disk's velocity.",
                .keys = {kSpeed, kAngle, kToward, kAway, kOn},
                .scope = StepScope::Disk,
                .check = check};
    }

private:
    void ActOn(GameObject& disk) override
    {
        const std::optional<float> degrees = DegreesFor(disk.Position());
        if (degrees && (!disk.HasBody(Body::Fixed) || disk.id == DiskId()))
            Tools().flight.SetVelocity(
                disk, UpTo(disk.motion->velocity + Heading(*degrees) * Drawn(kSpeed), kTopSpeed));
    }

    std::optional<float> DegreesFor(Vec2 position) const
    {
        if (!Has(kToward) && !Has(kAway))
            return Drawn(kAngle);
        const std::optional<Vec2> place =
            PlaceOf(Spec()[Has(kAway) ? kAway : kToward], position, Owner().Dice());
        if (!place)
            return std::nullopt;
        // From the very spot, every way is away.
        if (*place == position)
            return Has(kAway) ? std::optional(kAngle.initial) : std::nullopt;
        return DegreesOf(Has(kAway) ? position - *place : *place - position);
    }
};

} // namespace ufo
