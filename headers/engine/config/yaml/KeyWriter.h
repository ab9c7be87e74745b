#pragma once

#include "engine/config/Key.h"

#include <string>

namespace ufo {

/// The variables that the keys are bound to, as YAML that ReadKeys reads back to the same values.
std::string WriteKeys(const Keys& keys);

/// One value alone, on one line.
std::string WriteValue(const Field& field);

} // namespace ufo
