#include "engine/config/StringsFile.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "engine/config/LocalText.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/ValueReader.h"
#include "engine/config/yaml/YamlLoader.h"
#include "engine/config/yaml/YamlNode.h"

#include <fmt/format.h>

#include <cstddef>

namespace ufo {

constexpr std::size_t kMostStringNodes = 10000;

Strings ReadStrings(const std::filesystem::path& folder)
{
    Strings strings;
    Diagnostics errors;
    for (std::size_t language = 0; language < strings.size(); ++language)
    {
        const std::filesystem::path path =
            folder / fmt::format("{}.yaml", kLanguageCodes[language]);
        const YamlNode root = LoadYaml(ReadFile(path), path.string(), kMostStringNodes, errors);
        for (const YamlNode& entry : root.children)
            ValueReader(entry.key, errors).Read(TextField{&strings[language][entry.key]}, entry);
    }
    if (HasErrors(errors))
        throw InputError(errors);
    return strings;
}

StringTable ReadTranslations(const std::filesystem::path& folder, Language language)
{
    const std::string_view code = kLanguageCodes[static_cast<std::size_t>(language)];
    StringTable table;
    Diagnostics errors;
    for (const std::filesystem::path& path : YamlFilesIn(folder / code))
    {
        for (const YamlNode& pair :
             LoadYaml(ReadFile(path), path.string(), kMostStringNodes, errors).children)
        {
            if (pair.Find("en") != nullptr && pair.Find(code) != nullptr)
                table[pair.Find("en")->text] = pair.Find(code)->text;
            else
                AddError(errors, pair.place, Tr("'{}' needs '{}' beside it", "en", code));
        }
    }
    if (HasErrors(errors))
        throw InputError(errors);
    return table;
}

} // namespace ufo
