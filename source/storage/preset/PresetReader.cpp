#include "storage/preset/PresetReader.h"

#include "engine/Unicode.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "engine/config/LocalText.h"
#include "engine/config/yaml/KeyReader.h"
#include "engine/config/yaml/KeyWriter.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/YamlLoader.h"
#include "engine/math/Hasher.h"
#include "model/preset/PresetKeys.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <system_error>
#include <tuple>

namespace ufo {

namespace {

constexpr std::size_t kMostPresetNodes = 100000;
constexpr std::size_t kLongestChain = 16;

void AddValues(Hasher& hasher, const YamlNode& node)
{
    hasher.AddText(node.key);
    hasher.AddText(node.text);
    hasher.AddWhole(std::ssize(node.children));
    for (const YamlNode& child : node.children)
        AddValues(hasher, child);
}

std::string ScoreIdOf(const std::string& name, const YamlNode& root)
{
    Hasher hasher;
    AddValues(hasher, root);
    // In one case, as the profile's reader takes ids that differ only in case for the same.
    return fmt::format("{}@{:08x}", Folded(name), static_cast<std::uint32_t>(hasher.Value()));
}

[[noreturn]] void GiveUp(PresetFile& file, const Place& place, const std::string& cause,
                         const std::string& fix)
{
    AddError(file.diagnostics, place, cause, fix);
    throw InputError(file.diagnostics);
}

} // namespace

const Preset& PresetFile::Checked() const
{
    if (!preset)
        throw InputError(diagnostics);
    return *preset;
}

PresetFile PresetReader::Read(const std::string& nameOrPath) const
{
    const std::filesystem::path path = Locate(nameOrPath, {});
    try
    {
        return ReadText(ReadFile(path), path);
    }
    catch (const InputError& error)
    {
        PresetFile file{.path = path, .diagnostics = error.All(), .sources = {path}};
        if (!path.has_extension() && !path.has_parent_path())
            file.diagnostics.front().mend = SuggestName(nameOrPath);
        return file;
    }
}

PresetFile PresetReader::ReadText(const std::string& bytes, const std::filesystem::path& path) const
{
    PresetFile file{path};
    try
    {
        Fill(LoadChain(bytes, path, file), file);
    }
    catch (const InputError& error)
    {
        file.diagnostics = error.All();
    }
    std::ranges::stable_sort(file.diagnostics, {}, [](const Diagnostic& one) {
        return std::tie(one.severity, one.location.file, one.location.line);
    });
    return file;
}

std::filesystem::path PresetReader::Locate(const std::string& nameOrPath,
                                           const std::filesystem::path& from) const
{
    for (const std::filesystem::path& known : YamlFilesIn(m_builtInFolder))
    {
        if (Folded(known.stem().string()) == Folded(nameOrPath))
            return known;
    }
    return from / Utf8Path(nameOrPath);
}

std::string PresetReader::SuggestName(const std::string& name) const
{
    Ids names;
    for (const std::filesystem::path& known : YamlFilesIn(m_builtInFolder))
        names.push_back(known.stem().string());
    return "give the path of a file, or " + Suggest(name, names);
}

YamlNode PresetReader::LoadChain(const std::string& bytes, const std::filesystem::path& path,
                                 PresetFile& file) const
{
    file.sources.push_back(path);
    YamlNode top = LoadYaml(bytes, path.string(), kMostPresetNodes, file.diagnostics);
    RefuseNewerFormat(top, kPresetFormat);
    const YamlNode* extends = top.Find("extends");
    if (extends == nullptr)
        return top;

    YamlNode merged = LoadBase(*extends, path.parent_path(), file);
    top.children.erase(top.children.begin() + (extends - top.children.data()));
    merged.Overlay(top);
    return merged;
}

YamlNode PresetReader::LoadBase(const YamlNode& extends, const std::filesystem::path& from,
                                PresetFile& file) const
{
    if (extends.text.empty())
        GiveUp(file, extends.place, "'extends' takes one name or path",
               "write, say, 'extends: arcade'");
    const std::filesystem::path path = Locate(extends.text, from);
    std::error_code missing;
    for (const std::filesystem::path& source : file.sources)
    {
        if (std::filesystem::equivalent(source, path, missing))
            GiveUp(file, extends.place, fmt::format("'{}' ends up extending itself", extends.text),
                   "break the loop");
    }
    if (file.sources.size() == kLongestChain)
        GiveUp(file, extends.place,
               fmt::format("'extends' passes the limit of {} files", kLongestChain),
               "merge some of them");
    if (!std::filesystem::is_regular_file(path, missing))
    {
        // Watched all the same: the designer may be about to write it.
        file.sources.push_back(path);
        GiveUp(file, extends.place, fmt::format("there is no preset '{}' to extend", extends.text),
               SuggestName(extends.text));
    }

    YamlNode base = LoadChain(ReadFile(path), path, file);
    if (base.kind != YamlNode::Kind::Map)
        GiveUp(file, base.place, "a preset must be a map of keys",
               "write lines such as 'name: ...'");
    return base;
}

void PresetReader::Fill(const YamlNode& root, PresetFile& file) const
{
    const std::string name = utf8::replace_invalid(file.path.stem().string());
    Preset preset;
    std::string followedAlready;
    ReadKeys(FileKeysOf(preset, followedAlready, m_effects), root, "the preset", file.diagnostics);
    if (preset.name.In(Language::English).empty())
        preset.name.english = name;
    // Checks across keys would only trip over the holes that other errors leave.
    if (HasErrors(file.diagnostics))
        return;

    for (const Finding& error : FindErrors(preset))
        AddError(file.diagnostics, PlaceOfFinding(root, error), error.cause, error.mend);
    if (HasErrors(file.diagnostics))
        return;

    for (const Finding& warning : FindWarnings(preset))
    {
        const Location location = PlaceOfFinding(root, warning).ToLocation();
        // To leave part of a base preset unused is what extending is for.
        if (!warning.isAboutDisuse || location.file == file.path.string())
            file.diagnostics.push_back({Severity::Warning, location, warning.cause, warning.mend});
    }
    file.preset = std::move(preset);
    file.scoreId = ScoreIdOf(name, root);
}

std::string PrintPreset(Preset preset, EffectCatalogue effects)
{
    return WriteKeys(KeysOf(preset, effects));
}

std::vector<std::filesystem::path> YamlFilesIn(const std::filesystem::path& folder)
{
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
    {
        const std::string extension = Folded(entry.path().extension().string());
        if ((extension == ".yaml" || extension == ".yml") && entry.is_regular_file(missing))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

Place PlaceOfFinding(const YamlNode& root, const Finding& finding)
{
    const YamlNode* node = &root;
    for (const std::string& step : finding.path)
    {
        const YamlNode* next = node->kind == YamlNode::Kind::List
                                   ? &node->children.at(std::stoul(step))
                                   : node->Find(step);
        if (next == nullptr)
            break;
        node = next;
    }
    return node->Heading();
}

} // namespace ufo
