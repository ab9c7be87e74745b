#pragma once

#include "controller/step/Step.h"
#include "model/preset/Launch.h"

#include <cstddef>

namespace ufo {

/// Plans some launches. The LaunchController sends each when it is due.
class LaunchStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kDisk =
        OtherKey("disk", Takes::Disks,
                 "The kind, or kinds to draw from. Without it, the round's `disks`.")
            .Optional();
    static constexpr StepKey kCount =
        RangeKey("count", 1, Whole(1, kMostDisksInFlight), "How many.");
    static constexpr StepKey kPer =
        OtherKey("per", Takes::Counter, "The count is multiplied by this counter.").Optional();
    static constexpr StepKey kFrom = OtherKey("from", Takes::Launchers,
                                              "Without it they come out of the disk concerned, "
                                              "alive or hit, or else from the round's launchers.")
                                         .Optional();
    static constexpr StepKey kAngle =
        RangeKey("angle", 0, {-360, 360},
                 "Without it, the launcher's angle, or the way that the parent is going.")
            .Optional();
    static constexpr StepKey kSpread = RangeKey(
        "spread", 0, {0, 360}, "Degrees between the first and the last of a fan. 360 is a ring.");
    static constexpr StepKey kSpeed =
        RangeKey("speed", 0, {0, kTopSpeed}, "m/s. Without it, the round's speed with its factors.")
            .Optional();
    static constexpr StepKey kStagger =
        RangeKey("stagger", 0, {0, 60}, "Seconds between one and the next.");
    static StepType Describe();

private:
    void Start() override;
    LaunchOrder DrawOrder(float fanDegrees) const;
    Launch FromLauncher(std::size_t kind, const LaunchOrder& order) const;
    Launch FromParent(std::size_t kind, const LaunchOrder& order) const;
    bool HasParent() const;
};

} // namespace ufo
