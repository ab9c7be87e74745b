#pragma once

#include "engine/config/Strings.h"
#include "engine/config/Translation.h"

#include <filesystem>

namespace ufo {

/// Reads en.yaml and zh.yaml from the folder. Throws InputError if one is missing or broken.
Strings ReadStrings(const std::filesystem::path& folder);

/// For SetMessageLanguage: the pairs that are listed in the files of the folder's subfolder for
/// that language. English has none.
StringTable ReadTranslations(const std::filesystem::path& folder, Language language);

} // namespace ufo
