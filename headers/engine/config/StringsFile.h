#pragma once

#include "engine/config/Strings.h"

#include <filesystem>

namespace ufo {

/// Reads en.yaml and zh.yaml from the folder. Throws InputError if one is missing or broken.
Strings ReadStrings(const std::filesystem::path& folder);

} // namespace ufo
