#pragma once

#include "engine/NonCopyable.h"
#include "model/preset/Preset.h"
#include "storage/preset/PresetReader.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace ufo {

/// The checkout.
std::filesystem::path SourceFolder();

/// A new, empty folder that is removed afterwards.
class TempFolder : NonCopyable
{
public:
    TempFolder();
    ~TempFolder();

    const std::filesystem::path& Path() const { return m_path; }
    /// Returns the file's path.
    std::filesystem::path Write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

PresetReader TestReader();
/// Both throw InputError unless the preset is good.
Preset BuiltIn(const std::string& name);
Preset PresetOf(const std::string& yaml);

/// How much of a long test to run: the environment variable, or else `usual`.
int SoakSize(const char* variable, int usual);

} // namespace ufo
