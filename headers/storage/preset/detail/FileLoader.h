#pragma once

#include "engine/config/Key.h"
#include "engine/config/Place.h"
#include "model/preset/Preset.h"
#include "storage/preset/PresetReader.h"

#include <cstddef>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// Pictures, or sounds.
struct Medium
{
    std::string_view noun;
    std::span<const std::string_view> extensions;
    std::size_t mostBytes = 0; ///< In all.
    std::string_view howToShrink;
};

/// Reads the files that a preset names into it, each once. Faults go to the PresetFile's
/// diagnostics, and each path that was tried to its sources.
class FileLoader
{
public:
    struct Loaded
    {
        const HeldFile* file = nullptr; ///< Null after a fault. Good until the next Load.
        bool isBuiltIn = false;
    };

    FileLoader(const Medium& medium, std::vector<HeldFile>& files, PresetFile& file)
        : m_medium(medium), m_files(files), m_heldCount(files.size()), m_file(file)
    {}

    /// One that the preset holds already, or a built-in one of that folder, or the designer's own.
    /// `words` are what else the name might have been.
    Loaded Load(const std::string& name, const Place& place,
                const std::filesystem::path& builtInFolder, const Ids& words);

private:
    std::filesystem::path Locate(std::string name, const Place& place,
                                 const std::filesystem::path& builtInFolder) const;
    std::filesystem::path FolderOf(const Place& place) const;
    /// Returns whether it could.
    bool Add(const std::filesystem::path& path, const std::string& name, const Place& place,
             bool isBuiltIn);
    Ids NamesNear(const std::filesystem::path& path, Ids names) const;
    std::string UnusedId(const std::string& name) const;

    Medium m_medium;
    std::vector<HeldFile>& m_files;
    std::size_t m_heldCount;
    PresetFile& m_file;
    std::map<std::filesystem::path, std::size_t> m_places;
};

} // namespace ufo
