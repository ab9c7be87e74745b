#pragma once

#include <cstdint>
#include <filesystem>
#include <system_error>

namespace ufo {

// What standard C++ cannot ask of a file, or not in the same way everywhere.

/// Returns once what has been written to the file, or to the folder's list, would outlast a power
/// cut.
std::error_code FlushToStorage(const std::filesystem::path& path);

/// Puts one file in the place of another, in one step.
std::error_code RenameOver(const std::filesystem::path& from, const std::filesystem::path& to);

/// A number that changes with each write, even with two in one second.
std::int64_t WriteTimeOf(const std::filesystem::path& file);

} // namespace ufo
