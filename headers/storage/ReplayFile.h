#pragma once

#include "model/preset/EffectSpec.h"
#include "model/replay/Replay.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace ufo {

std::string_view GameVersion();

/// The replay as YAML that needs no other file, stamped with this game's version.
std::string PrintReplay(Replay replay, EffectCatalogue effects);

/// Throws InputError, with the place, for a damaged file.
Replay ReadReplay(const std::filesystem::path& path, EffectCatalogue effects);

} // namespace ufo
