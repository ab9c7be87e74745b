#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ufo {

// Questions about one line of YAML, answered without parsing it.

constexpr std::size_t kNowhere = std::string::npos;

/// Empty, or only a comment.
bool IsBlank(std::string_view line);
bool IsWordStart(char first);
/// Of either width.
bool HasColon(std::string_view line);
/// Where the quote that opens at `start` closes, or kNowhere.
std::size_t QuoteEnd(std::string_view line, std::size_t start);
/// How many more brackets and braces open than close, outside quotes and comments.
int BracketBalance(std::string_view line);

} // namespace ufo
