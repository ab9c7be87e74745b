#pragma once

#include "engine/config/Key.h"
#include "model/preset/CardRules.h"
#include "model/preset/Preset.h"
#include "model/preset/StepSpec.h"
#include "storage/keys/ScriptKeys.h"

namespace ufo {

// The part of PresetKeys that is about cards.

Keys CardKeys(CardKind& card, const ScriptKeys& script);
Keys DeckKeys(DeckRules& deck, const Preset& preset);

} // namespace ufo
