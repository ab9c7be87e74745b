#pragma once

#include "model/preset/StepType.h"
#include "model/replay/Replay.h"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace ufo {

std::string_view GameVersion();

constexpr std::size_t kMostReplayBytes = std::size_t{96} << 20;
constexpr std::string_view kReplayOpening = "# A game of Hit UFO.";

/// The replay as YAML that needs no other file, stamped with this game's version. Throws InputError
/// if that would be too large to read back.
std::string PrintReplay(Replay replay, StepCatalogue catalogue);

/// Throws InputError, with the place, for a damaged file.
Replay ReadReplay(const std::filesystem::path& path, StepCatalogue catalogue);

} // namespace ufo
