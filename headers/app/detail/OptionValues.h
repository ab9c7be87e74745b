#pragma once

#include "app/Options.h"
#include "engine/platform/Window.h"
#include "model/game/GameSetup.h"

#include <string>

namespace ufo {

// Readers of the options whose values have a form of their own. Each throws CLI11's
// ValidationError, which names the option.

WindowSize ParseSize(const std::string& text);
/// The text itself, if it is `PATH=VALUE`.
std::string ParseOverride(const std::string& text);
Sweep ParseSweep(const std::string& text);
/// The seed of a day that is written as 2027-03-09.
Seed ParseDailySeed(const std::string& text);

} // namespace ufo
