#pragma once

#include "engine/config/yaml/Lookalikes.h"

#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// The lines as one text, without what yaml-cpp would stumble over though it is good YAML.
std::string TextForParser(std::vector<std::string> lines);

/// JSON writes an emoji as two escapes, which yaml-cpp refuses. This makes one of each such pair.
std::string JoinSurrogates(const std::string& line);

/// yaml-cpp's message for a line, in words that name the cause.
Slip ExplainParseError(const std::string& message, std::string_view line);

} // namespace ufo
