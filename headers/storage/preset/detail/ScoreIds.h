#pragma once

#include "model/preset/Preset.h"
#include "model/preset/StepType.h"

#include <cstdint>
#include <filesystem>
#include <string>

namespace ufo {

/// The name of the file, and the checksum.
std::string TableIdOf(const std::filesystem::path& path, std::uint64_t checksum);

/// See PresetFile::gameId.
std::string GameIdOf(const std::filesystem::path& path, Preset preset, StepCatalogue catalogue);

} // namespace ufo
