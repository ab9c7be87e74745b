#include "storage/preset/detail/FileLoader.h"

#include "engine/Unicode.h"
#include "engine/config/Files.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/YamlNode.h"
#include "storage/preset/detail/Overrides.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <system_error>
#include <utility>

namespace ufo {

namespace {

std::vector<std::filesystem::path> FilesIn(const std::filesystem::path& folder)
{
    std::error_code missing;
    const std::filesystem::directory_iterator entries("." / folder, missing);
    std::vector<std::filesystem::path> files;
    for (const auto& entry : entries)
        files.push_back(entry.path().filename());
    std::ranges::sort(files);
    return files;
}

/// Whether the file lies in the folder or below it, wherever links and `..` may lead.
bool LiesIn(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    std::error_code missing;
    const auto way = std::filesystem::canonical(file, missing)
                         .lexically_relative(std::filesystem::canonical("." / folder, missing));
    return !way.empty() && *way.begin() != "..";
}

/// As Windows would find it, whatever the case of its letters.
std::filesystem::path InAnyCase(const std::filesystem::path& path)
{
    std::error_code missing;
    if (!path.has_relative_path() || std::filesystem::exists(path, missing))
        return path;
    const std::filesystem::path folder = InAnyCase(path.parent_path());
    for (const auto& entry : std::filesystem::directory_iterator("." / folder, missing))
    {
        if (Folded(entry.path().filename().string()) == Folded(path.filename().string()))
            return folder / entry.path().filename();
    }
    return path;
}

std::string FoldedId(const HeldFile& file)
{
    return Folded(file.id);
}

} // namespace

FileLoader::Loaded FileLoader::Load(const std::string& name, const Place& place,
                                    const std::filesystem::path& builtInFolder, const Ids& words)
{
    const auto held = std::span(m_files).first(m_heldCount);
    if (const auto found = std::ranges::find(held, Folded(name), FoldedId); found != held.end())
        return {&*found};

    const std::filesystem::path path = Locate(name, place, builtInFolder);
    const bool isBuiltIn = LiesIn(path, builtInFolder);
    if (m_places.contains(path))
        return {&m_files[m_places[path]], isBuiltIn};

    // Watched even if it is missing: the designer may be about to make it.
    m_file.mediaSources.push_back(path);
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing))
    {
        Ids names = words;
        for (const std::filesystem::path& builtIn : FilesIn(builtInFolder))
            names.push_back(builtIn.stem().string());
        AddError(m_file.diagnostics, place,
                 Tr("there is no {} '{}'", Translated(m_medium.noun), name),
                 Tr("put a {} of that name beside the preset, or {}", Translated(m_medium.noun),
                    Suggest(name, NamesNear(path, names))));
        return {};
    }
    if (!Add(path, name, place, isBuiltIn))
        return {};
    m_places[path] = m_files.size() - 1;
    return {&m_files.back(), isBuiltIn};
}

std::filesystem::path FileLoader::Locate(std::string name, const Place& place,
                                         const std::filesystem::path& builtInFolder) const
{
    for (const std::filesystem::path& builtIn : FilesIn(builtInFolder))
    {
        if (builtIn.stem().string() == Folded(name))
            return builtInFolder / builtIn;
    }
    // So that a preset from Windows plays everywhere.
    std::ranges::replace(name, '\\', '/');
    return InAnyCase(FolderOf(place) / Utf8Path(name));
}

std::filesystem::path FileLoader::FolderOf(const Place& place) const
{
    return (place.file->name == kOverrideFile ? m_file.path : Utf8Path(place.file->name))
        .parent_path();
}

bool FileLoader::Add(const std::filesystem::path& path, const std::string& name, const Place& place,
                     bool isBuiltIn)
{
    std::uintmax_t bytes = std::filesystem::file_size(path);
    for (const HeldFile& file : m_files)
        bytes += file.bytes.size();
    if (bytes > m_medium.mostBytes || m_files.size() == kMostHeldFiles)
    {
        const std::string limit = bytes > m_medium.mostBytes
                                      ? Tr("{} MiB", m_medium.mostBytes >> 20)
                                      : Tr("{} files", kMostHeldFiles);
        AddError(m_file.diagnostics, place,
                 Tr("with '{}', the {}s pass the limit of {} in all", name,
                    Translated(m_medium.noun), limit),
                 std::string(m_medium.howToShrink));
        return false;
    }

    // A stranger's preset could name any file on the player's disk.
    const bool isPrivate =
        !isBuiltIn && !LiesIn(path, FolderOf(place)) && !LiesIn(path, m_file.path.parent_path());
    if (isPrivate)
        AddWarning(
            m_file.diagnostics, place,
            Tr("'{}' lies outside the preset's folder, so replays and prints leave it out", name),
            "put a copy beside the preset, or in a folder below it");
    m_files.push_back(
        {UnusedId(path.filename().string()), ReadFile(path, m_medium.mostBytes), isPrivate});
    return true;
}

/// With the designer's own files in that folder. One that differs only in its ending is the one.
Ids FileLoader::NamesNear(const std::filesystem::path& path, Ids names) const
{
    for (const std::filesystem::path& own : FilesIn(path.parent_path()))
    {
        if (std::ranges::count(m_medium.extensions, Folded(own.extension().string())) == 0)
            continue;
        if (own.stem() == path.stem())
            return {own.string()};
        names.push_back(own.string());
    }
    return names;
}

/// Two folders may each have a file of one name.
std::string FileLoader::UnusedId(const std::string& name) const
{
    const bool isTaken = std::ranges::count(m_files, Folded(name), FoldedId) > 0;
    return isTaken ? UnusedId(fmt::format("{}-{}", m_files.size(), name)) : name;
}

} // namespace ufo
