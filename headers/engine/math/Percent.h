#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ufo {

/// Rounded, but 100 only for all and 0 only for none. `whole` must be above 0.
inline int PercentOf(std::int64_t part, std::int64_t whole)
{
    const auto rounded =
        static_cast<int>(std::lround(100 * static_cast<double>(part) / static_cast<double>(whole)));
    return std::clamp(rounded, part > 0 ? 1 : 0, part < whole ? 99 : 100);
}

} // namespace ufo
