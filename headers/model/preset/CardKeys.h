#pragma once

#include "engine/config/Key.h"
#include "model/preset/CardRules.h"
#include "model/preset/EffectSpec.h"
#include "model/preset/Preset.h"

namespace ufo {

// The part of PresetKeys that is about cards.

Keys CardKeys(CardKind& card, EffectCatalogue effects);
Keys DeckKeys(DeckRules& deck, const Preset& preset);

} // namespace ufo
