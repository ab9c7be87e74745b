#pragma once

#include "controller/step/EaseKey.h"
#include "controller/step/TargetedStep.h"
#include "engine/math/Colour.h"

#include <optional>
#include <vector>

namespace ufo {

/// Changes how disks look, and their size, a share at a time.
class SetStep final : public TargetedStep
{
public:
    using TargetedStep::TargetedStep;

    static constexpr StepKey kSize =
        RangeKey("size", 1, {0.1, 50}, "Width in metres. The body follows.").Optional();
    static constexpr StepKey kOpacity =
        RangeKey("opacity", 1, {0, 1}, "At 0 it is unseen, and can still be hit.").Optional();
    static constexpr StepKey kColour =
        OtherKey("color", Takes::Colour, "It tints a picture too.").Optional();
    static constexpr StepKey kText =
        OtherKey("text", Takes::Text, "Written on it, at once.").Optional();
    static constexpr StepKey kSeconds =
        RangeKey("seconds", 0, {0, 3600}, "How long the change takes.");

    static StepType Describe();

    std::optional<float> SecondsLeft() const override { return m_lengthSeconds - m_ageSeconds; }

private:
    struct Change
    {
        ObjectId disk = ObjectId::None;
        int form = 0; ///< The change ends if the disk becomes another kind.
        float fromMetres = 0;
        float toMetres = 0;
        float fromOpacity = 0;
        float toOpacity = 0;
        Colour fromColour;
    };

    void Start() override;
    void ActOn(GameObject& disk) override;
    void Update(float seconds) override;
    void Apply(const Change& change, GameObject& disk, float share) const;

    std::vector<Change> m_changes;
    float m_lengthSeconds = 0;
    float m_ageSeconds = 0;
};

} // namespace ufo
