#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ufo {

/// Finds the slips of typing that yaml-cpp would misname or pass over: tabs, full-width
/// punctuation, a missing space, an unclosed quote or bracket. Each is reported, and then mended in
/// the text that is returned, so that the rest of the file can be checked in the same run.
std::string MendTypingSlips(const std::shared_ptr<const SourceFile>& file,
                            Diagnostics& diagnostics);

} // namespace ufo
