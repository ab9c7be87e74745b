#pragma once

#include "engine/config/LocalText.h"

#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// By `--lang`, which is needed before the command line is parsed: for its help and its errors.
Language LanguageAskedFor(const std::vector<std::string_view>& words);

/// What CLI11 wrote, with its own phrases in the language of messages.
std::string WithTranslatedUsage(std::string text);

} // namespace ufo
