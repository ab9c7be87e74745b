#pragma once

#include "controller/step/EaseKey.h"
#include "controller/step/Step.h"
#include "engine/action/Easing.h"
#include "engine/math/Curve.h"
#include "model/preset/StepPlaces.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace ufo {

/// Drives a disk along a curve. It sets the disk's velocity and never its place, so the disk still
/// collides and feels cards: a knock sends it off the curve, and it finds its way back in time.
class MoveStep final : public Step
{
public:
    using Step::Step;

    static constexpr Limits kMetres{-1000, 1000};
    static constexpr StepKey kX =
        RangeKey("x", 0, kFieldFraction, "Fraction of the field, from the left.")
            .Optional()
            .OrElse("dx");
    static constexpr StepKey kY =
        RangeKey("y", 0, kFieldFraction, "Fraction of the field, from the bottom.")
            .Optional()
            .OrElse("dy");
    static constexpr StepKey kDx =
        RangeKey("dx", 0, kMetres, "In place of `x`: metres to the right.").Optional();
    static constexpr StepKey kDy =
        RangeKey("dy", 0, kMetres, "In place of `y`: metres upwards.").Optional();
    static constexpr StepKey kSeconds =
        RangeKey("seconds", 0, {0, 3600}, "How long the way takes. With 0 it jumps.")
            .Required()
            .OrElse("speed");
    static constexpr StepKey kSpeed =
        RangeKey("speed", 1, {0.01, kTopSpeed}, "m/s, on average.").Optional();
    static constexpr StepKey kEase = kEaseKey;
    static constexpr StepKey kVia =
        OtherKey("via", Takes::Points, "Points of the field that it curves through on the way.")
            .Optional();
    static constexpr StepKey kGap =
        RangeKey("gap", 0, {-100, 100},
                 "Lines up the disks of one launch about that place, this many metres apart.")
            .Optional();
    static constexpr StepKey kTo =
        PlaceKey("to", "It goes there, and `dx` and `dy` count from there. Of a kind, it takes one "
                       "that no other disk is after.");
    static StepType Describe();

    std::optional<float> SecondsLeft() const override
    {
        return m_lengthSeconds - static_cast<float>(m_ageSeconds);
    }
    std::vector<Vec2> PathAhead() const override;

private:
    void Start() override;
    void Update(float seconds) override;
    void OnEnd(SSActionEventType type) override;

    Vec2 DrawGoal(const GameObject& disk, Random& random) const;
    /// Where the disk that it goes to is now.
    Vec2 Seek(const GameObject& disk, std::size_t kind, Random& random) const;
    /// Whether its keys name that axis: 0 for x, and 1 for y.
    bool Claims(std::size_t axis) const;
    void TakeControl(GameObject& disk);
    /// Gives each of its axes back to the latest move that it took that axis from.
    void HandBack(GameObject& disk);
    void Jump(GameObject& disk);
    /// `secondsLate` have passed since the step before it ended.
    void SetOff(GameObject& disk, float secondsLate);
    /// `place` is where on the curve the disk was meant to be by now.
    void Drive(GameObject& disk, Vec2 place, float seconds);
    void KeepUpright(GameObject& disk) const;
    Vec2 PlaceAt(float seconds) const;
    /// `own` along the axes that this step has, and `other` along the rest.
    Vec2 OnOwnAxes(Vec2 own, Vec2 other) const;

    Curve m_curve;
    Easing m_easing = Easing::Linear;
    float m_lengthSeconds = 0;
    double m_ageSeconds = 0;
    bool m_hasSetOff = false;
    Vec2 m_velocitySet; ///< Any change to it since is a knock.
    Vec2 m_knock;
};

} // namespace ufo
