#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ufo {

/// A slip of the keyboard, in the words of a message.
struct Slip
{
    std::string cause;
    std::string mend; ///< The suggested fix.
};

/// A character that looks like one which YAML needs, as a Chinese keyboard or a word processor
/// types it.
struct Lookalike
{
    std::string_view typed;
    std::string_view meant;
    std::string_view name;
};

/// The one that the text starts with, or null.
const Lookalike* LookalikeAt(std::string_view text);
Slip Explain(const Lookalike& slip);

/// A slip in a key or a value that would explain why it is not understood.
std::optional<Slip> SlipIn(std::string_view text);

} // namespace ufo
