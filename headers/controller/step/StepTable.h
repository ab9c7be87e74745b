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

} // namespace ufo
