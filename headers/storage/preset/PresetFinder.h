#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

/// Knows where the built-in presets and the player's own are, by name.
class PresetFinder
{
public:
    /// It is asked for only when a name is neither built in nor a file.
    using OwnFolder = std::filesystem::path (*)();

    PresetFinder(std::filesystem::path builtInFolder, OwnFolder ownFolder)
        : m_builtInFolder(std::move(builtInFolder)), m_ownFolder(ownFolder)
    {}

    const std::filesystem::path& BuiltInFolder() const { return m_builtInFolder; }
    /// A built-in one, a file as seen from that folder, or one of the player's, in that order. With
    /// none of them, where the file would be.
    std::filesystem::path Locate(const std::string& nameOrPath,
                                 const std::filesystem::path& from) const;
    /// The built-in presets that show what steps and rules can do.
    std::vector<std::filesystem::path> ExampleFiles() const;
    bool IsBuiltInName(const std::string& name) const;
    /// What to try in place of a name that finds nothing.
    std::string SuggestName(const std::string& name) const;

private:
    std::vector<std::filesystem::path> BuiltInFiles() const;
    std::vector<std::filesystem::path> OwnFiles() const;

    std::filesystem::path m_builtInFolder;
    OwnFolder m_ownFolder;
};

} // namespace ufo
