#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ufo {

/// The text with A to Z lowered, for matching names in any letter case.
std::string Folded(std::string_view text);

/// Whether a character is one of the Chinese or full-width ones, which fill two columns.
bool IsWide(char32_t character);

/// The columns that valid UTF-8 fills in a terminal.
std::size_t ColumnsOf(std::string_view text);

} // namespace ufo
