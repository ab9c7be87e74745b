#include "storage/preset/PresetFinder.h"

#include "engine/Unicode.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"

#include <algorithm>
#include <iterator>
#include <system_error>

namespace ufo {

std::filesystem::path PresetFinder::Locate(const std::string& nameOrPath,
                                           const std::filesystem::path& from) const
{
    for (const std::filesystem::path& known : BuiltInFiles())
    {
        if (Folded(known.stem().string()) == Folded(nameOrPath))
            return known;
    }
    std::filesystem::path path = from / Utf8Path(nameOrPath);
    std::error_code missing;
    if (std::filesystem::exists(path, missing) && !std::filesystem::is_directory(path, missing))
        return path;
    for (const std::filesystem::path& own : OwnFiles())
    {
        if (Folded(own.stem().string()) == Folded(nameOrPath) ||
            Folded(own.filename().string()) == Folded(nameOrPath))
            return own;
    }
    return path;
}

std::vector<std::filesystem::path> PresetFinder::ExampleFiles() const
{
    return YamlFilesIn(m_builtInFolder / "examples");
}

bool PresetFinder::IsBuiltInName(const std::string& name) const
{
    return std::ranges::any_of(BuiltInFiles(), [&name](const std::filesystem::path& known) {
        return Folded(known.stem().string()) == Folded(name);
    });
}

std::vector<std::filesystem::path> PresetFinder::BuiltInFiles() const
{
    std::vector<std::filesystem::path> files = YamlFilesIn(m_builtInFolder);
    std::ranges::copy(ExampleFiles(), std::back_inserter(files));
    return files;
}

std::vector<std::filesystem::path> PresetFinder::OwnFiles() const
{
    return m_ownFolder != nullptr ? YamlFilesIn(m_ownFolder())
                                  : std::vector<std::filesystem::path>();
}

std::string PresetFinder::SuggestName(const std::string& name) const
{
    Ids names;
    for (const auto& files : {BuiltInFiles(), OwnFiles()})
    {
        for (const std::filesystem::path& known : files)
            names.push_back(known.stem().string());
    }
    return Tr("give the path of a file, or {}", Suggest(name, names));
}

} // namespace ufo
