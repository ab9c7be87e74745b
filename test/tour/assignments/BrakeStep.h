#pragma once

#include "controller/step/Step.h"

#include <algorithm>

namespace ufo {

class BrakeStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kSeconds = RangeKey("seconds", 1, {0, 60}, "How long it takes.");
    static constexpr StepKey kKeep = RangeKey("keep", 0, {0, 1}, "The share of its speed to keep.");
    static StepType Describe()
    {
        const auto duration = [](const StepSpec& spec) { return DurationOf(spec[kSeconds].range); };
        return {.name = "brake",
                .help = "Slows the disk down.",
                .keys = {kSeconds, kKeep},
                .scope = StepScope::Flight,
                .duration = duration};
    }

private:
    void Start() override
    {
        m_ageSeconds = 0;
        m_lengthSeconds = Drawn(kSeconds);
        m_keep = Drawn(kKeep);
        if (const GameObject* disk = Disk())
            m_firstVelocity = disk->motion->velocity;
    }

    void Update(float seconds) override
    {
        m_ageSeconds += seconds;
        const bool isOver = m_ageSeconds + kHairSeconds >= m_lengthSeconds;
        const float share = isOver ? 1 : m_ageSeconds / m_lengthSeconds;
        if (GameObject* disk = Disk())
            Tools().flight.SetVelocity(*disk, m_firstVelocity * Lerp(1.0F, m_keep, share));
        if (isOver)
            FinishWith(std::max(0.0F, m_ageSeconds - m_lengthSeconds));
    }

    float m_ageSeconds = 0;
    float m_lengthSeconds = 0;
    float m_keep = 0;
    Vec2 m_firstVelocity;
};

} // namespace ufo
