#pragma once

#include <filesystem>
#include <string>

namespace ufo {

/// The folder that holds data/ and resources/: beside a built program, and in ../share of an
/// installed one, wherever that has been moved.
std::filesystem::path GameFolder();

/// Where the game of that name keeps the player's own files. It is made if it can be.
std::filesystem::path PlayerFolder(const std::string& game);

/// Whether the system's preferred languages put Chinese before English.
bool PrefersChinese();

} // namespace ufo
