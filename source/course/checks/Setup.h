#pragma once

#include "controller/step/StepTable.h"
#include "model/game/GameSetup.h"
#include "storage/preset/PresetReader.h"

#include <string>

namespace ufo {

inline PresetFile ReadPreset(const std::string& yaml)
{
    return PresetReader("data", AllSteps()).ReadText(yaml, "exercise.yaml");
}

/// A game of the preset with this text.
inline GameSetup SetupOf(const std::string& yaml)
{
    return {ReadPreset(yaml).Checked(), 1};
}

} // namespace ufo
