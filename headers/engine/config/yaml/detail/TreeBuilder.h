#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace ufo {

/// Where and why yaml-cpp gave up.
struct SyntaxError
{
    Place place;
    std::string message;
};

struct ParseResult
{
    YamlNode root;
    Diagnostics diagnostics; ///< Mistakes that could be read past.
    std::optional<SyntaxError> error;
};

/// Has yaml-cpp parse `text`, which is the file as it was saved or with slips mended. Throws
/// InputError for what no mending would help, such as aliases of more than `mostCopies` values.
ParseResult BuildTree(const std::string& text, const std::shared_ptr<const SourceFile>& file,
                      std::size_t mostCopies);

} // namespace ufo
