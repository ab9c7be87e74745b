#pragma once

#include <array>
#include <string_view>

namespace ufo {

/// The sounds that a `sound` step can ask for.
constexpr auto kSoundNames = std::to_array<std::string_view>(
    {"shot", "hit", "miss", "dent", "empty", "collision", "card", "round", "penalty", "win", "lose",
     "warning", "beam", "rescue"});

} // namespace ufo
