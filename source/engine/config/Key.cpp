#include "engine/config/Key.h"

#include <fmt/format.h>

namespace ufo {

std::string Describe(const Limits& limits)
{
    return fmt::format("a {}number from {} to {}",
                       limits.precision == Precision::Whole ? "whole " : "", limits.min,
                       limits.max);
}

Keys KeysOf(LocalText& text)
{
    return {{kLanguageCodes[0], TextField{&text.english}},
            {kLanguageCodes[1], TextField{&text.chinese}}};
}

} // namespace ufo
