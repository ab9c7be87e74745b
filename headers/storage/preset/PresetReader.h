#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"
#include "model/preset/Preset.h"
#include "model/preset/StepType.h"
#include "storage/lint/PresetChecks.h"
#include "storage/preset/PresetFinder.h"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

constexpr std::size_t kMostPresetNodes = 100000;
/// Of a file, apart from the pictures and sounds that it holds.
constexpr std::size_t kMostPresetBytes = std::size_t{1} << 20;
/// In all. Base64 makes them a third longer, and a replay must have room for its game too.
constexpr std::size_t kMostPictureBytes = std::size_t{16} << 20;
constexpr std::size_t kMostSoundBytes = std::size_t{40} << 20;

/// A preset file after reading, good or bad.
struct PresetFile
{
    std::filesystem::path path;
    std::optional<Preset> preset{}; ///< Nothing if there are errors.
    Diagnostics diagnostics{};
    std::vector<std::filesystem::path> sources{}; ///< The file, and those that it extends.
    /// The file's name and a checksum of its values as they are spelt. Release 1.0 kept scores
    /// under this. Empty if there are overrides.
    std::string scoreId{};
    /// The file's name and a checksum of the game that it defines, under which scores are kept.
    std::string gameId{};
    std::vector<std::string> overrides{}; ///< Each `PATH=VALUE` that it was read with.

    std::vector<std::filesystem::path> mediaSources{};
    /// Its values with all that they inherit and run, each with the place where it is written.
    std::shared_ptr<const YamlNode> tree{};

    /// Every file that it is made of.
    std::vector<std::filesystem::path> AllSources() const;
    /// Throws InputError if there are errors.
    const Preset& Checked() const;
};

/// Reads a preset, follows `extends`, and checks the result.
class PresetReader
{
public:
    /// Those of the characters that no font of the game has.
    using MissingGlyphs = std::u32string (*)(std::u32string characters);
    /// What is wrong with a sound file, in words that follow its name, or an empty text.
    using SoundFault = std::string (*)(std::string_view bytes, int mostSeconds);

    PresetReader(std::filesystem::path builtInFolder, StepCatalogue catalogue,
                 PresetFinder::OwnFolder ownFolder = nullptr, MissingGlyphs missingGlyphs = nullptr,
                 SoundFault soundFault = nullptr)
        : m_finder(std::move(builtInFolder), ownFolder), m_catalogue(catalogue),
          m_missingGlyphs(missingGlyphs), m_soundFault(soundFault)
    {}

    /// Bad input never throws: see the result's diagnostics.
    PresetFile Read(const std::string& nameOrPath,
                    const std::vector<std::string>& overrides = {}) const;
    /// As if the file at `path` held these bytes.
    PresetFile ReadText(const std::string& bytes, const std::filesystem::path& path,
                        const std::vector<std::string>& overrides = {}) const;

    const PresetFinder& Finder() const { return m_finder; }

private:
    /// The file last, and before it those that it extends.
    std::vector<YamlNode> LoadChain(const std::string& bytes, const std::filesystem::path& path,
                                    PresetFile& file) const;
    std::vector<YamlNode> LoadBase(const YamlNode& extends, const std::filesystem::path& from,
                                   PresetFile& file) const;
    void Fill(const YamlNode& root, PresetFile& file) const;

    PresetFinder m_finder;
    StepCatalogue m_catalogue;
    MissingGlyphs m_missingGlyphs;
    SoundFault m_soundFault;
};

/// Throws InputError if it cannot be read, or is too large.
std::string ReadPresetBytes(const std::filesystem::path& path);

/// For whatever is passed on to others: a print, or a replay.
void DropPrivateFiles(Preset& preset);

/// The preset with `extends` and every default resolved.
std::string PrintPreset(Preset preset, StepCatalogue catalogue);

/// Where a path of keys and list places leads in a document, or as near as it gets.
const YamlNode& NodeAt(const YamlNode& root, const std::vector<std::string>& path);
Place PlaceOfFinding(const YamlNode& root, const Finding& finding);

} // namespace ufo
