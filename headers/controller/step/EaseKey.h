#pragma once

#include "model/preset/StepKey.h"

#include <array>
#include <string_view>

namespace ufo {

/// By Easing.
inline constexpr std::array<std::string_view, 5> kEaseWords{"linear", "smooth", "in", "out",
                                                            "back"};

inline constexpr StepKey kEaseKey =
    WordKey("ease", kEaseWords,
            "`in` gathers speed, `out` settles, `smooth` does both, and `back` overshoots.");

} // namespace ufo
