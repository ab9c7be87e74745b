#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ufo {

/// Explains why yaml-cpp fails on a file: a tab, full-width punctuation, a missing space, an
/// unclosed quote or bracket. A guess counts only if mending it gets the parser further. Each is
/// reported, and mended in the text that is returned, so that one run can check the rest too.
std::string MendTypingSlips(const std::shared_ptr<const SourceFile>& file,
                            Diagnostics& diagnostics);

} // namespace ufo
