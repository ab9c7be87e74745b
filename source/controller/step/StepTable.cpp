#include "controller/step/StepTable.h"

#include "controller/card/PlayerEffects.h"
#include "controller/card/ShotEffects.h"
#include "controller/card/SkyEffects.h"
#include "controller/step/BecomeStep.h"
#include "controller/step/EnemySteps.h"
#include "controller/step/GameSteps.h"
#include "controller/step/GroupSteps.h"
#include "controller/step/HurtStep.h"
#include "controller/step/LaunchStep.h"
#include "controller/step/MoveStep.h"
#include "controller/step/PushStep.h"
#include "controller/step/SayStep.h"
#include "controller/step/SetStep.h"
#include "controller/step/SoundStep.h"
#include "controller/step/SteerStep.h"
#include "controller/step/VanishStep.h"
#include "controller/step/WaitStep.h"

#include <array>
#include <cstddef>
#include <vector>

namespace ufo {

namespace {

struct StepRow
{
    StepType (*describe)();
    std::unique_ptr<Step> (*make)(const StepCall&);
};

template <typename Kind>
constexpr StepRow Row()
{
    return {Kind::Describe, [](const StepCall& call) -> std::unique_ptr<Step> {
                return std::make_unique<Kind>(call);
            }};
}

// The card effects come first.
// clang-format off
constexpr std::array kStepRows{
    Row<SlowEffect>(),
    Row<WellEffect>(),
    Row<ShockwaveEffect>(),
    Row<RecallEffect>(),
    Row<WideEffect>(),
    Row<PierceEffect>(),
    Row<LightningEffect>(),
    Row<VolatileEffect>(),
    Row<ShellsEffect>(),
    Row<EnergyEffect>(),
    Row<DealEffect>(),
    Row<GambleEffect>(),
    Row<SteadyEffect>(),
    Row<RefundEffect>(),
    Row<WaitStep>(),
    Row<MoveStep>(),
    Row<SteerStep>(),
    Row<LaunchStep>(),
    Row<BecomeStep>(),
    Row<VanishStep>(),
    Row<CountStep>(),
    Row<ScoreStep>(),
    Row<SayStep>(),
    Row<SoundStep>(),
    Row<TrialStep>(),
    Row<PassStep>(),
    Row<WinStep>(),
    Row<LoseStep>(),
    Row<SequenceStep>(),
    Row<TogetherStep>(),
    Row<RepeatStep>(),
    Row<ChooseStep>(),
    Row<WarnStep>(),
    Row<GrabStep>(),
    Row<JamStep>(),
    Row<HurtStep>(),
    Row<PushStep>(),
    Row<SetStep>(),
};
// clang-format on

std::vector<StepType> DescribeAll()
{
    std::vector<StepType> types;
    types.reserve(kStepRows.size());
    for (const StepRow& row : kStepRows)
        types.push_back(row.describe());
    return types;
}

} // namespace

StepCatalogue AllSteps()
{
    static const std::vector<StepType> kTypes = DescribeAll();
    return kTypes;
}

std::unique_ptr<Step> MakeStep(const StepCall& call)
{
    const auto row = static_cast<std::size_t>(call.spec.type - AllSteps().data());
    return kStepRows.at(row).make(call);
}

} // namespace ufo
