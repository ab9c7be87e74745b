#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace ufo {

// Whole files in and out. Each throws an InputError that names the file and the cause.

std::string ReadFile(const std::filesystem::path& path,
                     std::size_t mostBytes = std::size_t{1} << 20);
void WriteFile(const std::filesystem::path& path, std::string_view bytes);
/// Writes beside the file and renames, so that a failure leaves the old one standing.
void ReplaceFile(const std::filesystem::path& path, std::string_view bytes);

/// Opens a file for writing bit by bit. Appending leaves what is there.
std::ofstream OpenForWriting(const std::filesystem::path& path,
                             std::ios::openmode mode = std::ios::trunc);
void FlushOrThrow(std::ofstream& stream, const std::filesystem::path& path);

} // namespace ufo
