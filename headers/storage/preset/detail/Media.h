#pragma once

#include "engine/config/yaml/YamlNode.h"
#include "model/preset/Preset.h"
#include "storage/preset/PresetReader.h"

#include <filesystem>

namespace ufo {

// The pictures and the sounds that a preset names.

/// Reads and tries each file, and leaves its id in place of its name. Faults go to the diagnostics.
void LoadMedia(Preset& preset, const YamlNode& root, const std::filesystem::path& dataFolder,
               PresetReader::SoundFault soundFault, PresetFile& file);

/// What is left decides how the game plays.
void DropLooks(Preset& preset);

} // namespace ufo
