#pragma once

#include "model/preset/Preset.h"
#include "tools/bot/Bots.h"

#include <string>

namespace ufo {

/// A bot that aims knows one game: to click on enemies. For any other its figures would mislead,
/// and this says so, in place of a report. It is empty if the bot can play the preset.
std::string ExcuseOf(BotKind bot, const Preset& preset);

} // namespace ufo
