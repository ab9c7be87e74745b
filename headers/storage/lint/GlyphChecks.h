#pragma once

#include "engine/config/yaml/YamlNode.h"
#include "storage/preset/PresetReader.h"

namespace ufo {

/// Warns of each text for the player that has a character which would be drawn as an empty box.
void WarnOfMissingGlyphs(const YamlNode& root, PresetReader::MissingGlyphs missingAmong,
                         PresetFile& file);

} // namespace ufo
