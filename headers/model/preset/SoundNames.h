#pragma once

#include <array>
#include <string_view>

namespace ufo {

/// The game's own sounds.
constexpr auto kSoundNames = std::to_array<std::string_view>(
    {"shot", "hit", "miss", "dent", "empty", "collision", "card", "round", "penalty", "win", "lose",
     "warning", "beam", "rescue"});

/// In place of a sound, or of music.
constexpr std::string_view kSilence = "none";
/// The game's own music.
constexpr std::string_view kTheme = "theme";

constexpr int kLongestSoundSeconds = 30;
constexpr int kLongestMusicSeconds = 600;

} // namespace ufo
