#pragma once

#include "engine/config/Key.h"
#include "model/Profile.h"

namespace ufo {

/// Declares every key of the profile.
Keys KeysOf(Profile& profile);

} // namespace ufo
