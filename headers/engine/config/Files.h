#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// The one way to turn a name into a path. On Windows, a path that is built straight from a string
/// does not read it as UTF-8.
inline std::filesystem::path Utf8Path(std::string_view name)
{
    return std::u8string(name.begin(), name.end());
}

/// Where a symbolic link leads, whether or not a file is there yet. Any other path is itself.
std::filesystem::path FollowLinks(std::filesystem::path path);

/// The file:// address of an absolute path.
std::string FileUriOf(const std::filesystem::path& path);

/// The YAML files in a folder, in order of name, hidden ones aside. None if there is no such
/// folder.
std::vector<std::filesystem::path> YamlFilesIn(const std::filesystem::path& folder);

// Whole files in and out. Each throws an InputError that names the file and the cause.

std::string ReadFile(const std::filesystem::path& path,
                     std::size_t mostBytes = std::size_t{1} << 20);
/// Writes beside the file, waits until that is stored, and renames, so that neither a failure nor
/// a power cut can leave half a file. A link stays a link, and the file keeps its permissions.
void WriteFile(const std::filesystem::path& path, std::string_view bytes);
/// Throws now what WriteFile would throw later, as far as that can be known. It changes nothing.
void RefuseUnwritable(const std::filesystem::path& path);

/// Opens a file for writing bit by bit. Appending leaves what is there.
std::ofstream OpenForWriting(const std::filesystem::path& path,
                             std::ios::openmode mode = std::ios::trunc);
void FlushOrThrow(std::ofstream& stream, const std::filesystem::path& path);

} // namespace ufo
