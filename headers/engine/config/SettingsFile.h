#pragma once

#include "engine/config/Key.h"

#include <filesystem>

namespace ufo {

/// Fills the variables that the keys are bound to from a YAML file. Throws an InputError that
/// names each mistake at its line.
void ReadSettings(const std::filesystem::path& file, const Keys& keys);

} // namespace ufo
