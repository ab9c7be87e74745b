#pragma once

#include "engine/config/yaml/Lookalikes.h"

#include <optional>
#include <string>
#include <string_view>

namespace YAML {
struct Mark;
}

namespace ufo {

/// Where a second document starts. YAML::Load would drop it unseen, and LoadAll can loop for ever.
std::optional<YAML::Mark> FindSecondDocument(const std::string& text);

/// yaml-cpp's message for a line, in words that name the cause.
Slip ExplainParseError(const std::string& message, std::string_view line);

} // namespace ufo
