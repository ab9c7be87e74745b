#pragma once

#include "engine/config/LocalText.h"
#include "engine/config/Strings.h"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace ufo {

// Messages about a user's files are written in English where they arise, and a table gives their
// other language. AddError, AddWarning and InputError look up a plain text by themselves.

/// The table leads from English. No other thread may be at work meanwhile.
void SetMessageLanguage(Language language, StringTable table);
Language MessageLanguage();

/// The text itself, if the table does not have it.
std::string_view Translated(std::string_view english);

/// fmt::format, in the language of messages.
template <typename... Values>
std::string Tr(fmt::format_string<Values...> english, Values&&... values)
{
    const fmt::string_view text = english;
    return fmt::vformat(Translated({text.data(), text.size()}), fmt::make_format_args(values...));
}

/// YAML, with each comment that the table has in the language of messages.
std::string WithTranslatedComments(std::string_view yaml);

} // namespace ufo
