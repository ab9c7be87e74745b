#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace ufo {

/// Parses one YAML document. `mostNodes` bounds what aliases may expand to. Top-level
/// `x-` keys, which only hold anchors, are left out.
/// Mistakes that can be read past go into `diagnostics`; any other throws InputError with them all.
YamlNode LoadYaml(const std::string& bytes, const std::string& fileName, std::size_t mostNodes,
                  Diagnostics& diagnostics);

/// Thrown for a file whose `format` is above the one that this game reads.
class NewerFormatError : public InputError
{
public:
    using InputError::InputError;
};

/// Comes before any other check, since a newer file's keys would only yield misleading errors.
void RefuseNewerFormat(const YamlNode& root, int newestFormat);
/// The same for another key that holds a version.
void RefuseNewer(const YamlNode& root, std::string_view key, int newest);

} // namespace ufo
