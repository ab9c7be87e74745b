#pragma once

#include "controller/step/Step.h"

#include <optional>

namespace ufo {

// Steps by which a disk threatens the player.

/// The base of a step that lasts for its `seconds`, less as laps and ranks grow faster.
class PacedStep : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kSeconds =
        RangeKey("seconds", 1, {0.05, 600}, "How long it takes. `faster` shortens it.");
    std::optional<float> SecondsLeft() const override { return m_secondsLeft; }

protected:
    static Duration SomeTime(const StepSpec& /*spec*/) { return Duration::Some; }

    void Start() override;
    void Update(float seconds) override;
    float ShareLeft() const { return m_secondsLeft / m_secondsInAll; }

private:
    float m_secondsInAll = 0;
    float m_secondsLeft = 0;
};

class WarnStep final : public PacedStep
{
public:
    using PacedStep::PacedStep;
    static StepType Describe();

private:
    void Start() override;
    void Update(float seconds) override;
    void OnEnd(SSActionEventType type) override;
};

class GrabStep final : public PacedStep
{
public:
    using PacedStep::PacedStep;

    static constexpr StepKey kDisk = OtherKey("disk", Takes::Disk, "The kind to take.");
    static constexpr StepKey kReach = RangeKey("reach", 8, {0.1, 1000}, "In metres.");
    static StepType Describe();

private:
    void Start() override;
};

class JamStep final : public Step
{
public:
    using Step::Step;
    static StepType Describe();

private:
    void Start() override;
};

} // namespace ufo
