#pragma once

#include "model/LocalText.h"

#include <array>
#include <functional>
#include <map>
#include <string>

namespace ufo {

/// The interface's words in one language, by key.
using StringTable = std::map<std::string, std::string, std::less<>>;

/// One table for each Language.
using Strings = std::array<StringTable, kLanguageCodes.size()>;

} // namespace ufo
