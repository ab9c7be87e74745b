#pragma once

#include "controller/card/CardController.h"
#include "controller/step/Script.h"
#include "controller/step/StepLimits.h"
#include "controller/step/StepTable.h"
#include "engine/scene/TickAccumulator.h"

#include <cmath>
#include <optional>

namespace ufo {

/// Stands for a timed card effect among other steps. The effect itself runs with those of the
/// cards, on their clock, and this waits out its `seconds` in real time: a freeze must end.
class EffectStep final : public Step
{
public:
    using Step::Step;

    std::optional<float> SecondsLeft() const override
    {
        return static_cast<float>(m_endTick - State().tick) * kTickSeconds;
    }

private:
    void Start() override
    {
        const Stage& stage = Owner().Scene();
        m_endTick = State().tick +
                    static_cast<int>(std::lround(Number(CardEffect::kSeconds) * kTicksPerSecond));
        const std::optional<Vec2> point = Where();
        if (point && stage.limits.AllowEffect(Spec().mention.place,
                                              stage.cards.Effects().RemainActionCount()))
            stage.cards.RunEffect(MakeStep({Tools(), Spec(), Call().card, *point, nullptr, true}));
    }

    void Update(float /*seconds*/) override
    {
        if (State().tick >= m_endTick)
            FinishWith(0);
    }

    int m_endTick = 0;
};

} // namespace ufo
