#include "engine/config/SettingsFile.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/KeyReader.h"
#include "engine/config/yaml/YamlLoader.h"

#include <cstddef>

namespace ufo {

void ReadSettings(const std::filesystem::path& file, const Keys& keys)
{
    constexpr std::size_t kMostNodes = 100000;
    Diagnostics errors;
    ReadKeys(keys, LoadYaml(ReadFile(file), file.string(), kMostNodes, errors), Tr("the settings"),
             errors);
    if (HasErrors(errors))
        throw InputError(errors);
}

} // namespace ufo
