#include "storage/StringsFile.h"

#include "model/Diagnostic.h"
#include "model/LocalText.h"
#include "model/keys/Key.h"
#include "storage/Files.h"
#include "storage/yaml/ValueReader.h"
#include "storage/yaml/YamlLoader.h"
#include "storage/yaml/YamlNode.h"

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
