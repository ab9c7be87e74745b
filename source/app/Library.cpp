#include "app/Library.h"

#include "app/Console.h"
#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/platform/Folders.h"
#include "model/preset/RoundPlan.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <system_error>

namespace ufo {

namespace {

/// In the menu's order. The `lesson` preset is for the tour, and is left out.
constexpr std::array kMenuPresets{"arcade", "classic", "practice", "endless", "swarm"};

std::filesystem::path DataFolder()
{
    return GameFolder() / "data";
}

} // namespace

PresetReader MakePresetReader()
{
    return {DataFolder(), AllSteps(), [] { return PlayerFolder("hit-ufo") / "presets"; }};
}

bool IsBuiltIn(const std::filesystem::path& preset)
{
    return preset.parent_path() == DataFolder() ||
           preset.parent_path().parent_path() == DataFolder();
}

PresetFile ReadPresetToPlay(const GameOptions& options)
{
    PresetFile file = MakePresetReader().Read(options.preset, options.overrides);
    const int rounds = RoundCount(file.Checked());
    Tell(file.diagnostics);
    RefuseToOverwrite(file, options.recordFile);
    RefuseToOverwrite(file, options.traceFile);
    if (options.round > rounds)
        throw InputError(file.path.string(),
                         fmt::format("there is no round {} in this preset", options.round),
                         fmt::format("choose a --round from 1 to {}", rounds));
    return file;
}

void RefuseToOverwrite(const PresetFile& file, const std::string& output)
{
    std::error_code missing;
    for (const std::filesystem::path& source : file.AllSources())
    {
        if (std::filesystem::equivalent(source, Utf8Path(output), missing))
            throw InputError(output,
                             "this is the preset itself, and writing there would destroy it",
                             "choose another name");
    }
}

Seed FreshSeed()
{
    return std::random_device()() % 1000000;
}

GameSetup AttractSetup()
{
    // A preset of its own, so that the menu opens even when an edit has broken `arcade`.
    return {MakePresetReader().Read((GameFolder() / "resources/title.yaml").string()).Checked(), 1};
}

std::vector<PresetFile> ReadMenuPresets(const std::filesystem::path& ownFolder)
{
    const PresetReader reader = MakePresetReader();
    std::vector<PresetFile> files(kMenuPresets.size());
    std::ranges::transform(kMenuPresets, files.begin(),
                           [&reader](const char* name) { return reader.Read(name); });
    for (const std::filesystem::path& own : YamlFilesIn(ownFolder))
        files.push_back(reader.Read(own.string()));
    return files;
}

std::vector<PresetFile> ReadExamples()
{
    const PresetReader reader = MakePresetReader();
    std::vector<PresetFile> files;
    for (const std::filesystem::path& example : reader.ExampleFiles())
        files.push_back(reader.Read(example.string()));
    return files;
}

PresetEntry EntryFor(const PresetFile& file, const Profile& profile)
{
    PresetEntry entry;
    if (!IsBuiltIn(file.path))
        entry.fileName = file.path.filename().string();
    if (!file.preset)
    {
        entry.name.english = file.path.stem().string();
        entry.error = file.diagnostics.front().ShortHeadline();
        return entry;
    }
    entry.name = file.preset->name;
    entry.description = file.preset->description;
    if (const ScoreTable* table = profile.Find(file.gameId))
        entry.best = table->best;
    return entry;
}

} // namespace ufo
