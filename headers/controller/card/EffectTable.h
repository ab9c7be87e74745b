#pragma once

#include "controller/card/CardEffect.h"
#include "model/preset/EffectSpec.h"

#include <memory>

namespace ufo {

/// Every card effect, described for the preset reader.
EffectCatalogue AllEffects();

/// The spec's type must be one of AllEffects.
std::unique_ptr<CardEffect> MakeEffect(const EffectCall& call);

} // namespace ufo
