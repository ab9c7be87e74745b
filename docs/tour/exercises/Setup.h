#pragma once

#include "controller/step/StepTable.h"
#include "model/game/GameSetup.h"
#include "storage/preset/PresetReader.h"

#include <string>

namespace ufo {

/// A game of the preset with this text. Exercises run in the project's top folder.
inline GameSetup SetupOf(const std::string& yaml)
{
    return {PresetReader("data", AllSteps()).ReadText(yaml, "exercise.yaml").Checked(), 1};
}

} // namespace ufo
