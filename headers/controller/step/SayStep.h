#pragma once

#include "controller/step/Script.h"
#include "model/preset/StepPlaces.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

class SayStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kText =
        OtherKey("text", Takes::Text, "One line. `{ID}` shows a counter, and `{score}` the score.");
    static constexpr StepKey kSeconds =
        RangeKey("seconds", 2, {0.1, 600}, "How long it shows, unless another takes its place.");
    static constexpr StepKey kAt =
        PlaceKey("at", "It is written there, with no banner. Several can show at once.");

    static StepType Describe()
    {
        return {.name = "say",
                .help = "Shows a banner. The next step does not wait for it.",
                .keys = {kText, kSeconds, kAt},
                .scope = StepScope::Anywhere};
    }

private:
    void Start() override
    {
        constexpr std::size_t kLettersAStep = 16;
        const LocalText& text = Spec().text;
        if (!Owner().Scene().limits.AllowWork(
                Spec().mention.place, (text.english.size() + text.chinese.size()) / kLettersAStep))
            return;
        const Banner banner{LocalText{Filled(text.english), Filled(text.chinese)}, State().tick,
                            Drawn(kSeconds)};
        if (Has(kAt))
            Remark(banner);
        // It will head the results, so after the ending only the steps that ended the game speak.
        else if (!State().outcomeByStep || Owner().hasEndedGame)
            Extras().banner = banner;
    }

    std::string Filled(const std::string& text) const
    {
        return WithCounters(text, Tools().game.preset, State(), Extras());
    }

    void Remark(Banner remark) const
    {
        constexpr std::size_t kMostRemarks = 32;
        const std::optional<Vec2> point = Where();
        if (!point)
            return;
        remark.point = *point;
        auto& remarks = Extras().remarks;
        std::erase_if(remarks, [&](const Banner& old) {
            return old.point == *point ||
                   static_cast<float>(State().tick - old.firstTick) * kTickSeconds > old.seconds;
        });
        if (remarks.size() == kMostRemarks)
            remarks.erase(remarks.begin());
        remarks.push_back(remark);
    }
};

} // namespace ufo
