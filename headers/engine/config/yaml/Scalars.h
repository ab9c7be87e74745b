#pragma once

#include "engine/math/Colour.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

// The spellings of single values. None depends on the locale.

/// Decimal and finite. `+2`, `.5`, `1e3` and `010` (ten) are all numbers.
std::optional<double> ParseNumber(std::string_view text);
std::optional<bool> ParseFlag(std::string_view text);
/// `#rrggbb`, `#rgb` or one of ColourNames, in any letter case.
std::optional<Colour> ParseColour(std::string_view text);
std::optional<std::uint64_t> ParseHash(std::string_view text);

std::vector<std::string> ColourNames();
std::string ToHex(Colour colour);
std::string ToHex(std::uint64_t hash);

/// Whether the word is spelt much like the other.
bool IsNearMiss(std::string_view word, std::string_view meant);
/// "did you mean 'x'?" if a choice is spelt much like the word, and otherwise a list of choices.
std::string Suggest(std::string_view word, const std::vector<std::string>& choices);

} // namespace ufo
