#include "app/Commands.h"
#include "app/Console.h"
#include "app/Library.h"
#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/Translation.h"
#include "engine/platform/Folders.h"
#include "model/preset/Preset.h"
#include "storage/preset/PresetReader.h"
#include "storage/preset/PresetReference.h"
#include "storage/preset/PresetSchema.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace ufo {

namespace {

/// The file's own text, with its comments, unless it names a path that the copy could not follow.
std::string TextOfCopy(const std::string& from)
{
    const PresetFile file = MakePresetReader().Read(from);
    const Preset& preset = file.Checked();
    const bool standsAlone = (file.sources.size() == 1 || IsBuiltIn(file.sources[1])) &&
                             std::ranges::all_of(file.mediaSources, IsBuiltIn);
    return standsAlone ? WithTranslatedComments(ReadPresetBytes(file.path))
                       : PrintPreset(preset, AllSteps());
}

std::string TextOfStarter()
{
    // This comment is how editors with YAML support find a schema.
    const std::filesystem::path schema =
        GameFolder() / "data" /
        (MessageLanguage() == Language::Chinese ? "preset.schema.zh.json" : "preset.schema.json");
    return fmt::format("# yaml-language-server: $schema={}\n{}{}", FileUriOf(schema),
                       Tr("# Play it with `hit-ufo play FILE`, and keep the game open: each save "
                          "shows there.\n# `hit-ufo check FILE` finds mistakes, and `hit-ufo "
                          "schema --markdown` lists every key.\n"),
                       WithTranslatedComments(ReadFile(GameFolder() / "resources/starter.yaml")));
}

} // namespace

ExitCode RunCheck(const std::vector<std::string>& presets, bool prints,
                  const std::vector<std::string>& overrides)
{
    ExitCode result = ExitCode::Success;
    std::string_view separator;
    for (const std::string& name : presets)
    {
        const PresetFile file = MakePresetReader().Read(name, overrides);
        Tell(file.diagnostics);
        if (!file.preset)
            result = ExitCode::BadInput;
        else if (prints)
            Print(std::string(std::exchange(separator, "---\n")) +
                  PrintPreset(*file.preset, AllSteps()));
        else
            Print(Tr("{}: ok\n", name));
    }
    return result;
}

ExitCode RunNew(const std::string& file, const std::string& from)
{
    std::error_code unknown;
    if (std::filesystem::exists(std::filesystem::symlink_status(Utf8Path(file), unknown)))
        throw InputError(file, "this file exists already, and is left as it is",
                         "choose another name");
    WriteFile(Utf8Path(file), from.empty() ? TextOfStarter() : TextOfCopy(from));
    Print(Tr("Wrote {0}. Play it with 'hit-ufo play {0}'; each save shows in the running game.\n",
             file));
    return ExitCode::Success;
}

ExitCode RunSchema(bool asMarkdown)
{
    Print(asMarkdown ? PresetReference(AllSteps()) : PresetSchema(AllSteps()));
    return ExitCode::Success;
}

} // namespace ufo
