#pragma once

#include "engine/config/yaml/YamlNode.h"
#include "model/preset/Preset.h"
#include "storage/preset/PresetReader.h"

#include <filesystem>

namespace ufo {

/// Reads the file behind each disk's `image` into the preset, unless the preset holds it already.
/// Faults go to the file's diagnostics, and each path that was tried to its sources.
void LoadPictures(Preset& preset, const YamlNode& root, const std::filesystem::path& builtInFolder,
                  PresetFile& file);

} // namespace ufo
