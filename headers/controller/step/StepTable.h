#pragma once

#include "controller/card/CardEffect.h"
#include "controller/step/Step.h"
#include "model/preset/StepSpec.h"

#include <algorithm>
#include <cstddef>
#include <memory>

namespace ufo {

/// Every kind of step, described for the preset reader.
StepCatalogue AllSteps();

/// The spec's type must be one of AllSteps.
std::unique_ptr<Step> MakeStep(const StepCall& call);

/// The card effects among them.
inline StepCatalogue AllEffects()
{
    return AllSteps().first(static_cast<std::size_t>(
        std::ranges::count(AllSteps(), StepScope::Effect, &StepType::scope)));
}

/// The spec's type must be one of AllEffects.
[[deprecated("use MakeStep")]] inline std::unique_ptr<CardEffect> MakeEffect(const StepCall& call)
{
    return std::unique_ptr<CardEffect>(static_cast<CardEffect*>(MakeStep(call).release()));
}

} // namespace ufo
