#pragma once

#include "engine/config/LocalText.h"

#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// By `--lang`, which is needed before the command line is parsed: for its help and its errors.
Language LanguageAskedFor(const std::vector<std::string_view>& words);

/// CLI11's "--seed: 1 required N missing", reworded. Any other error stays as it is.
std::string WithPlainLack(const std::string& error);

/// What CLI11 wrote, with its own phrases in the language of messages.
std::string WithTranslatedUsage(std::string text);

} // namespace ufo
