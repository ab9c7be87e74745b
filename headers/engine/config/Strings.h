#pragma once

#include "engine/config/LocalText.h"

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace ufo {

/// The key of a line in a StringTable.
struct TextId
{
    std::string_view key;
};

/// The interface's words in one language, by key.
using StringTable = std::map<std::string, std::string, std::less<>>;

/// One table for each Language.
using Strings = std::array<StringTable, kLanguageCodes.size()>;

} // namespace ufo
