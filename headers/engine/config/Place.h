#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

struct Location;

/// A file's text, kept so that messages can quote it.
struct SourceFile
{
    std::string name;
    std::vector<std::string> lines;
};

/// A spot in a SourceFile, counted from 0 and in bytes, as yaml-cpp counts.
struct Place
{
    std::shared_ptr<const SourceFile> file;
    int line = 0;
    int byte = 0;

    /// The line from here on. Empty unless the line is UTF-8.
    std::string_view Rest() const;
    Location ToLocation() const;
};

/// Where a key stood in its file.
struct Mention
{
    Place place;
    std::size_t order = 0; ///< Among the keys of its map.
};

} // namespace ufo
