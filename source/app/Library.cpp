#include "app/Library.h"

#include "app/Console.h"
#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/StringsFile.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/YamlLoader.h"
#include "engine/platform/Folders.h"
#include "engine/platform/Fonts.h"
#include "engine/platform/SoundFiles.h"
#include "model/preset/RoundPlan.h"
#include "model/preset/SoundNames.h"
#include "storage/ReplayFile.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <random>
#include <system_error>

namespace ufo {

namespace {

std::filesystem::path DataFolder()
{
    return GameFolder() / "data";
}

} // namespace

PresetReader MakePresetReader()
{
    return {DataFolder(), AllSteps(), [] { return PlayerFolder("hit-ufo") / "presets"; },
            Fonts::MissingAmong, SoundFiles::FaultOf};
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
                         Tr("there is no round {} in this preset", options.round),
                         Tr("choose a --round from 1 to {}", rounds));
    if (const int ranks = RankCount(*file.preset); options.rank >= ranks)
        throw InputError(file.path.string(), Tr("there is no rank {} in this preset", options.rank),
                         ranks == 1 ? "leave --rank out"
                                    : Tr("choose a --rank from 0 to {}", ranks - 1));
    return file;
}

Replay OpenReplay(const std::string& file)
{
    Replay replay = ReadReplay(Utf8Path(file), AllSteps());
    for (const HeldFile& sound : replay.setup.preset.audio)
    {
        if (const std::string fault = SoundFiles::FaultOf(sound.bytes, kLongestMusicSeconds);
            !fault.empty())
            throw InputError(file, fmt::format("'{}' {}", sound.id, Translated(fault)),
                             "the file is damaged");
    }
    return replay;
}

void SpeakIn(Language language)
{
    SetMessageLanguage(language, ReadTranslations(GameFolder() / "resources/strings", language));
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

Seed SeedOfDay(int year, int month, int day)
{
    return Seed{year} * 10000 + Seed{month} * 100 + day;
}

Seed SeedOfToday()
{
    const std::time_t now = std::time(nullptr);
    const std::tm today = *std::localtime(&now);
    return SeedOfDay(today.tm_year + 1900, today.tm_mon + 1, today.tm_mday);
}

std::vector<Pick> LockedCards(const Preset& preset, const Progress& progress)
{
    std::vector<Pick> locked;
    for (std::size_t card = 0; card < preset.cards.size(); ++card)
    {
        if (!progress.Meets(preset.cards[card].unlock))
            locked.push_back({card});
    }
    return locked;
}

std::string_view EarlierGameIdOf(const PresetFile& file)
{
    return IsBuiltIn(file.path) && file.path.stem() == "invasion" ? "invasion@ecd77c56" : "";
}

GameSetup AttractSetup()
{
    // A preset of its own, so that the menu opens even when an edit has broken `arcade`.
    return {MakePresetReader().Read((GameFolder() / "resources/title.yaml").string()).Checked(), 1};
}

std::vector<std::string> MenuNames()
{
    const std::filesystem::path path = GameFolder() / "resources/menu.yaml";
    Diagnostics warnings;
    std::vector<std::string> names;
    for (const YamlNode& entry :
         LoadYaml(ReadFile(path), path.string(), kMostPresetNodes, warnings).children)
        names.push_back(entry.text);
    return names;
}

std::vector<PresetFile> ReadMenuPresets(const std::filesystem::path& ownFolder)
{
    const PresetReader reader = MakePresetReader();
    std::vector<PresetFile> files;
    for (const std::string& name : MenuNames())
        files.push_back(reader.Read(name));
    for (const std::filesystem::path& own : YamlFilesIn(ownFolder))
        files.push_back(reader.Read(own.string()));
    return files;
}

std::vector<PresetFile> ReadExamples()
{
    const PresetReader reader = MakePresetReader();
    std::vector<PresetFile> files;
    for (const std::filesystem::path& example : reader.Finder().ExampleFiles())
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
    {
        entry.best = table->best;
        entry.isBestAssisted = table->isBestAssisted;
    }
    return entry;
}

} // namespace ufo
