#pragma once

#include "engine/config/yaml/YamlNode.h"

#include <filesystem>
#include <span>
#include <string>

namespace ufo {

// How release 1.0 named a score table: by the text of the preset, and not by its meaning.

/// See PresetFile::scoreId. An edit to a built-in preset of release 1.0 would change this for
/// every file that extends it, and so lose their tables. A test holds those presets still.
std::string SpellingIdOf(const std::filesystem::path& path, std::span<const YamlNode> chain);

} // namespace ufo
