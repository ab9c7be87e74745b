#pragma once

#include <optional>
#include <string>

namespace YAML {
struct Mark;
}

namespace ufo {

/// Where a second document starts.
std::optional<YAML::Mark> FindSecondDocument(const std::string& text);

} // namespace ufo
