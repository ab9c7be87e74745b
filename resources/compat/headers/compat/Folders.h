#pragma once

#include "engine/platform/Folders.h"

#include <filesystem>

namespace ufo {

inline std::filesystem::path PlayerFolder()
{
    return PlayerFolder("hit-ufo");
}

} // namespace ufo
