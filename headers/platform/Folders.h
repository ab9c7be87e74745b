#pragma once

#include <filesystem>
#include <optional>

namespace ufo {

/// The folder that holds data/ and resources/: beside a built program, and in ../share of an
/// installed one, wherever that has been moved.
std::filesystem::path GameFolder();

/// Where the player's profile, presets and last game are kept. It is made if it can be.
std::filesystem::path PlayerFolder();

/// Whether the system's preferred languages put Chinese before English.
bool PrefersChinese();

} // namespace ufo
