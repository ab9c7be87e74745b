#pragma once

#include "controller/step/Step.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace ufo {

class WaitStep final : public Step
{
public:
    using Step::Step;

    static constexpr std::array<std::string_view, 2> kEvents{"clear", "fired"};
    static constexpr StepKey kSeconds =
        RangeKey("seconds", 0, {0, 86400}, "How long.").Required().OrElse("until");
    static constexpr StepKey kUntil =
        WordKey("until", kEvents,
                "`clear`: until no other disk is in the sky or waiting, residents aside. `fired`: "
                "until the next shot. It takes a tick at least.")
            .Optional();
    static StepType Describe()
    {
        const auto duration = [](const StepSpec& spec) {
            return spec[kUntil].isGiven ? Duration::Some : DurationOf(spec[kSeconds]);
        };
        return {.name = "wait",
                .help = "Does nothing. A disk coasts meanwhile.",
                .keys = {kSeconds, kUntil},
                .scope = StepScope::Anywhere,
                .duration = duration};
    }

    std::optional<float> SecondsLeft() const override { return m_secondsLeft; }

private:
    void Start() override
    {
        m_firstTick = State().tick;
        m_shotsBefore = Extras().shotsHeard;
        m_secondsLeft = Has(kUntil) ? std::nullopt : std::optional<double>(Drawn(kSeconds));
    }

    void Update(float seconds) override
    {
        if (!m_secondsLeft)
        {
            if (State().tick != m_firstTick && HasCome())
                FinishWith(0);
            return;
        }
        *m_secondsLeft -= seconds;
        if (*m_secondsLeft <= kHairSeconds)
            FinishWith(static_cast<float>(std::max(0.0, -*m_secondsLeft)));
    }

    bool HasCome() const
    {
        if (kEvents.at(static_cast<std::size_t>(Spec()[kUntil].word)) == "fired")
            return Extras().shotsHeard > m_shotsBefore;
        return State().pending.empty() && Tools().game.sky.VisitorCount() ==
                                              (Disk() != nullptr && !Disk()->IsResident() ? 1 : 0);
    }

    std::optional<double> m_secondsLeft;
    int m_firstTick = 0;
    int m_shotsBefore = 0;
};

} // namespace ufo
