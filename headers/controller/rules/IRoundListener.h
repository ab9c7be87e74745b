#pragma once

namespace ufo {

/// What the RoundController tells, and asks of, the steps and rules of a preset.
class IRoundListener
{
public:
    virtual ~IRoundListener() = default;

    virtual void OnTrial() = 0;
    virtual void OnTimeUp() = 0;
    /// Whether the round's own steps have yet to end.
    virtual bool IsRoundBusy() const = 0;
};

} // namespace ufo
