#pragma once

#include "controller/card/EffectTable.h"
#include "model/game/GameSetup.h"
#include "storage/preset/PresetReader.h"

#include <string>

namespace ufo {

/// A game of the preset with this text. Exercises run in the project's top folder.
inline GameSetup SetupOf(const std::string& yaml)
{
    return {PresetReader("data", AllEffects()).ReadText(yaml, "exercise.yaml").Checked(), 1};
}

} // namespace ufo
