#pragma once

#include "controller/script/RuleBook.h"
#include "controller/step/Script.h"

namespace ufo {

class SoundStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kName =
        OtherKey("name", Takes::Sound, "One of the game's own, or a name from any `sounds`.");

    static StepType Describe()
    {
        return {.name = "sound",
                .help = "Plays a sound.",
                .keys = {kName},
                .scope = StepScope::Anywhere};
    }

private:
    void Start() override
    {
        Tools().game.mail.Post(
            SoundAsked{Spec()[kName].name, Owner().Scene().rules.PartyOf(DiskId()).subject});
    }
};

} // namespace ufo
