#include "storage/preset/PresetReader.h"

#include "engine/Unicode.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "engine/config/LocalText.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/KeyReader.h"
#include "engine/config/yaml/KeyWriter.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/YamlLoader.h"
#include "storage/keys/PresetKeys.h"
#include "storage/lint/GlyphChecks.h"
#include "storage/preset/detail/Inheritance.h"
#include "storage/preset/detail/Likeness.h"
#include "storage/preset/detail/Media.h"
#include "storage/preset/detail/OldScoreIds.h"
#include "storage/preset/detail/Overrides.h"
#include "storage/preset/detail/ScoreIds.h"
#include "storage/preset/detail/ScriptRuns.h"

#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <system_error>
#include <tuple>

namespace ufo {

namespace {

constexpr std::size_t kLongestChain = 16;

/// Lays each file over the one before it, and the overrides over them all.
YamlNode Resolve(const std::vector<YamlNode>& chain, PresetFile& file)
{
    YamlNode root = chain.front();
    for (const YamlNode& top : std::span(chain).subspan(1))
    {
        // Each file has a name of its own, or the menu would show one name twice. To translate
        // the name is not to give one.
        const YamlNode* name = top.Find("name");
        if (name == nullptr || name->kind != YamlNode::Kind::Map || name->Find("en") != nullptr)
            std::erase_if(root.children,
                          [](const YamlNode& child) { return Folded(child.key) == "name"; });
        Inherit(root, root, top, file.diagnostics);
    }
    for (const std::string& setting : file.overrides)
        Override(root, setting, file.diagnostics);

    CopyBudget budget(kMostPresetNodes);
    const auto errorCount = [&file] {
        return std::ranges::count(file.diagnostics, Severity::Error, &Diagnostic::severity);
    };
    const auto errorsBefore = errorCount();
    ResolveLikes(root, budget, file.diagnostics);
    JoinLists(root, file.diagnostics);
    for (const YamlNode& unused : ExpandRuns(root, budget, file.diagnostics))
    {
        if (unused.Heading().file->name == file.path.string() && errorCount() == 0)
            AddWarning(file.diagnostics, unused.Heading(), Tr("script '{}' is unused", unused.key),
                       "name it in a 'run' step, or remove it");
    }
    // The keys would only tell of the holes that these have left.
    if (errorCount() > errorsBefore)
        throw InputError(file.diagnostics);
    return root;
}

[[noreturn]] void GiveUp(PresetFile& file, const Place& place, const std::string& cause,
                         const std::string& fix)
{
    AddError(file.diagnostics, place, cause, fix);
    throw InputError(file.diagnostics);
}

/// Whether it lies in what an entry has from the one that it is like.
bool IsInherited(const YamlNode& root, Finding finding)
{
    constexpr std::size_t kDownToAKey = 3;
    finding.path.resize(std::min(finding.path.size(), kDownToAKey));
    return NodeAt(root, finding.path).isMerged;
}

/// A wall should outlast the seconds that a saucer is given.
void LetFixedDisksLast(Preset& preset, const YamlNode& root)
{
    for (DiskKind& disk : preset.disks)
    {
        if (disk.body == Body::Fixed &&
            root.Find("disks")->Find(disk.id)->Find("lifetime") == nullptr)
            disk.lifetimeSeconds = 3600;
    }
}

bool IsWorthTelling(const Finding& warning, const YamlNode& root, const PresetFile& file)
{
    const auto isOwn = [&file](const YamlNode* node) {
        return node != nullptr && (node->Heading().file->name == file.path.string() ||
                                   node->Heading().file->name == kOverrideFile);
    };
    if (!warning.unlessSet.empty() && isOwn(root.Find(warning.unlessSet)))
        return false;
    // To leave part of a base preset unused is what extending is for, and likewise an anchor.
    const YamlNode& node = NodeAt(root, warning.path);
    return !warning.isAboutDisuse ||
           (isOwn(&node) && !node.isMerged && !node.isModel && !IsInherited(root, warning));
}

} // namespace

const Preset& PresetFile::Checked() const
{
    if (!preset)
        throw InputError(diagnostics);
    return *preset;
}

std::vector<std::filesystem::path> PresetFile::AllSources() const
{
    std::vector<std::filesystem::path> all = sources;
    all.insert(all.end(), mediaSources.begin(), mediaSources.end());
    return all;
}

PresetFile PresetReader::Read(const std::string& nameOrPath,
                              const std::vector<std::string>& overrides) const
{
    const std::filesystem::path path = m_finder.Locate(nameOrPath, {});
    try
    {
        return ReadText(ReadPresetBytes(path), path, overrides);
    }
    catch (const InputError& error)
    {
        PresetFile file{
            .path = path, .diagnostics = error.All(), .sources = {path}, .overrides = overrides};
        if (!path.has_extension() && !path.has_parent_path())
            file.diagnostics.front().mend = m_finder.SuggestName(nameOrPath);
        return file;
    }
}

PresetFile PresetReader::ReadText(const std::string& bytes, const std::filesystem::path& path,
                                  const std::vector<std::string>& overrides) const
{
    PresetFile file{.path = path, .overrides = overrides};
    try
    {
        const std::vector<YamlNode> chain = LoadChain(bytes, path, file);
        file.tree = std::make_shared<const YamlNode>(Resolve(chain, file));
        Fill(*file.tree, file);
        if (file.preset)
            file.gameId = GameIdOf(path, *file.preset, m_catalogue);
        if (file.preset && overrides.empty())
            file.scoreId = SpellingIdOf(path, chain);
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

std::vector<YamlNode> PresetReader::LoadChain(const std::string& bytes,
                                              const std::filesystem::path& path,
                                              PresetFile& file) const
{
    file.sources.push_back(path);
    YamlNode top = LoadYaml(bytes, path.string(), kMostPresetNodes, file.diagnostics);
    RefuseNewerFormat(top, kPresetFormat);
    std::vector<YamlNode> chain;
    if (const YamlNode* extends = top.Find("extends"))
    {
        chain = LoadBase(*extends, path.parent_path(), file);
        top.children.erase(top.children.begin() + (extends - top.children.data()));
    }
    chain.push_back(std::move(top));
    return chain;
}

std::vector<YamlNode> PresetReader::LoadBase(const YamlNode& extends,
                                             const std::filesystem::path& from,
                                             PresetFile& file) const
{
    if (extends.text.empty())
        GiveUp(file, extends.place, "'extends' takes one name or path",
               "write, say, 'extends: arcade'");
    const std::filesystem::path path = m_finder.Locate(extends.text, from);
    std::error_code missing;
    for (const std::filesystem::path& source : file.sources)
    {
        if (std::filesystem::equivalent(source, path, missing))
            GiveUp(file, extends.place, Tr("'{}' ends up extending itself", extends.text),
                   "break the loop");
    }
    if (file.sources.size() == kLongestChain)
        GiveUp(file, extends.place, Tr("'extends' passes the limit of {} files", kLongestChain),
               "merge some of them");
    if (!std::filesystem::is_regular_file(path, missing))
    {
        // Watched all the same: the designer may be about to write it.
        file.sources.push_back(path);
        GiveUp(file, extends.place, Tr("there is no preset '{}' to extend", extends.text),
               m_finder.SuggestName(extends.text));
    }

    std::vector<YamlNode> chain = LoadChain(ReadPresetBytes(path), path, file);
    if (chain.back().kind != YamlNode::Kind::Map)
        GiveUp(file, chain.back().place, "a preset must be a map of keys",
               "write lines such as 'name: ...'");
    return chain;
}

void PresetReader::Fill(const YamlNode& root, PresetFile& file) const
{
    Preset preset;
    UsedUp usedUp;
    ReadKeys(FileKeysOf(preset, usedUp, m_catalogue), root, Tr("the preset"), file.diagnostics);
    if (!usedUp.extends.empty())
        AddError(file.diagnostics, root.Find("extends")->Heading(),
                 "'extends' cannot be set from outside the file", "edit the file");
    if (preset.name.In(Language::English).empty())
        preset.name.english = utf8::replace_invalid(file.path.stem().string());

    // Checks across keys would only trip over the holes that other errors leave.
    if (HasErrors(file.diagnostics))
        return;
    LetFixedDisksLast(preset, root);
    LoadMedia(preset, root, m_finder.BuiltInFolder(), m_soundFault, file);
    if (HasErrors(file.diagnostics))
        return;
    for (const Finding& error : FindErrors(preset))
        AddError(file.diagnostics, PlaceOfFinding(root, error), error.cause, error.mend);
    if (HasErrors(file.diagnostics))
        return;

    for (const Finding& warning : FindWarnings(preset))
    {
        if (IsWorthTelling(warning, root, file))
            AddWarning(file.diagnostics, PlaceOfFinding(root, warning), warning.cause,
                       warning.mend);
    }
    if (m_missingGlyphs != nullptr)
        WarnOfMissingGlyphs(root, m_missingGlyphs, file);
    file.preset = std::move(preset);
}

std::string ReadPresetBytes(const std::filesystem::path& path)
{
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    constexpr std::size_t kMostInAll =
        kMostPresetBytes + (kMostPictureBytes + kMostSoundBytes) / 3 * 4;
    if (unknown || size <= kMostPresetBytes || size > kMostInAll)
        return ReadFile(path, kMostPresetBytes);

    // A print holds each picture and sound as one long, quoted value.
    std::string bytes = ReadFile(path, kMostInAll);
    constexpr std::string_view kMark = "data: \"";
    std::size_t rest = bytes.size();
    for (std::size_t at = bytes.find(kMark); at != std::string::npos; at = bytes.find(kMark, at))
    {
        at += kMark.size();
        rest -= std::min(bytes.find_first_of("\"\n", at), bytes.size()) - at;
    }
    return rest <= kMostPresetBytes ? bytes : ReadFile(path, kMostPresetBytes);
}

std::string PrintPreset(Preset preset, StepCatalogue catalogue)
{
    DropPrivateFiles(preset);
    return WriteKeys(KeysOf(preset, catalogue));
}

Place PlaceOfFinding(const YamlNode& root, const Finding& finding)
{
    const YamlNode& node = NodeAt(root, finding.path);
    return node.isFilledIn ? node.place : node.Heading();
}

const YamlNode& NodeAt(const YamlNode& root, const std::vector<std::string>& path)
{
    const YamlNode* node = &root;
    for (const std::string& step : path)
    {
        const YamlNode* next = node->kind == YamlNode::Kind::List
                                   ? &node->children.at(std::stoul(step))
                                   : node->Find(step);
        if (next == nullptr)
            break;
        node = next;
    }
    return *node;
}

} // namespace ufo
