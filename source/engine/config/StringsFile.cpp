#include "engine/config/StringsFile.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "engine/config/LocalText.h"
#include "engine/config/yaml/ValueReader.h"
#include "engine/config/yaml/YamlLoader.h"
#include "engine/config/yaml/YamlNode.h"

#include <fmt/format.h>

#include <cstddef>

namespace ufo {

Strings ReadStrings(const std::filesystem::path& folder)
{
    constexpr std::size_t kMostNodes = 10000;
    Strings strings;
    Diagnostics errors;
    for (std::size_t language = 0; language < strings.size(); ++language)
    {
        const std::filesystem::path path =
            folder / fmt::format("{}.yaml", kLanguageCodes[language]);
        const YamlNode root = LoadYaml(ReadFile(path), path.string(), kMostNodes, errors);
        for (const YamlNode& entry : root.children)
            ValueReader(entry.key, errors).Read(TextField{&strings[language][entry.key]}, entry);
    }
    if (HasErrors(errors))
        throw InputError(errors);
    return strings;
}

} // namespace ufo
