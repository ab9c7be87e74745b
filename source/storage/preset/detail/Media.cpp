#include "storage/preset/detail/Media.h"

#include "engine/Unicode.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/picture/Decode.h"
#include "model/preset/SoundNames.h"
#include "storage/lint/detail/ScriptWalk.h"
#include "storage/preset/detail/FileLoader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

namespace {

constexpr auto kPictureEndings =
    std::to_array<std::string_view>({".svg", ".png", ".jpg", ".jpeg", ".webp"});
constexpr auto kSoundEndings = std::to_array<std::string_view>({".ogg", ".mp3", ".wav"});
constexpr Medium kPictures{
    "picture", kPictureEndings, kMostPictureBytes,
    "save it smaller: 1,000 pixels across is plenty, and 2,000 for a backdrop"};
constexpr Medium kSounds{"sound", kSoundEndings, kMostSoundBytes,
                         "save it as MP3 or Ogg, which are a tenth the size of WAV"};

enum class Use
{
    Picture,
    Backdrop,
    Sound,
    Music
};

struct Naming
{
    std::string* name;
    Use use;
    KeyPath path;

    bool IsHeard() const { return use == Use::Sound || use == Use::Music; }
};

std::vector<Naming> NamingsIn(Preset& preset)
{
    std::vector<Naming> namings;
    const auto addSetting = [&namings](Setting& setting, const KeyPath& path) {
        namings.push_back({&setting.backdrop, Use::Backdrop, Below(path, "backdrop")});
        namings.push_back({&setting.music, Use::Music, Below(path, "music")});
    };
    const auto addSounds = [&namings](Sounds& sounds, const KeyPath& path) {
        for (auto& [name, played] : sounds)
            namings.push_back({&played, Use::Sound, Below(Below(path, "sounds"), name)});
    };
    for (DiskKind& disk : preset.disks)
    {
        namings.push_back({&disk.image, Use::Picture, {"disks", disk.id, "image"}});
        for (std::size_t i = 0; i < disk.frames.size(); ++i)
            namings.push_back(
                {&disk.frames[i], Use::Picture, Below({"disks", disk.id, "frames"}, i)});
        addSounds(disk.sounds, {"disks", disk.id});
    }
    addSetting(preset.world.setting, {"world"});
    for (std::size_t i = 0; i < preset.rounds.size(); ++i)
        addSetting(preset.rounds[i].setting, Below({"rounds"}, i));
    addSounds(preset.sounds, {});
    std::erase_if(namings, [](const Naming& naming) { return naming.name->empty(); });
    return namings;
}

/// What may stand in place of a file.
Ids WordsFor(Use use)
{
    Ids words;
    if (use == Use::Backdrop)
        words.emplace_back(kFarm);
    if (use == Use::Music)
        words.emplace_back(kTheme);
    if (use == Use::Sound)
        words.assign(kSoundNames.begin(), kSoundNames.end());
    if (use == Use::Sound || use == Use::Music)
        words.emplace_back(kSilence);
    return words;
}

void CheckPicture(const std::string& name, std::string_view bytes, const Place& place,
                  Diagnostics& diagnostics)
{
    constexpr int kTrialPixels = 64;
    try
    {
        const std::optional<Bitmap> drawn = DecodePicture(bytes, kTrialPixels);
        if (drawn &&
            std::ranges::all_of(drawn->pixels, [](std::uint32_t pixel) { return pixel == 0; }))
            AddWarning(diagnostics, place, Tr("'{}' shows nothing", name),
                       "if it refers to another file, embed that; or else export it as PNG");
    }
    catch (const PictureError& error)
    {
        AddError(diagnostics, place,
                 fmt::format("'{}' {}", name,
                             Tr(fmt::runtime(error.Words()), Translated(error.Detail()))),
                 error.Words() == kTooManyPixels ? std::string(kPictures.howToShrink)
                                                 : "export it as PNG from a drawing program");
    }
}

class MediaLoader
{
public:
    MediaLoader(Preset& preset, const std::filesystem::path& dataFolder,
                PresetReader::SoundFault soundFault, PresetFile& file)
        : m_pictures(kPictures, preset.pictures, file), m_sounds(kSounds, preset.audio, file),
          m_dataFolder(dataFolder), m_soundFault(soundFault), m_diagnostics(file.diagnostics)
    {}

    void Load(const Naming& naming, const Place& place)
    {
        static constexpr std::array kFolders{"pictures", "scenes", "sounds", "music"}; // By Use.
        std::string& name = *naming.name;
        const Ids words = WordsFor(naming.use);
        if (std::ranges::count(words, Folded(name)) > 0)
            return void(name = Folded(name));
        if (const std::optional<Colour> colour =
                naming.use == Use::Backdrop ? ParseColour(name) : std::nullopt)
            return void(name = ToHex(*colour));
        if (naming.use == Use::Backdrop && name.starts_with('#'))
            return AddError(m_diagnostics, place, Tr("'{}' is not a colour", name),
                            R"(write "#rrggbb" or "#rgb", in hex digits)");

        const auto [file, isBuiltIn] =
            (naming.IsHeard() ? m_sounds : m_pictures)
                .Load(name, place, m_dataFolder / kFolders.at(static_cast<std::size_t>(naming.use)),
                      words);
        if (file == nullptr)
            return;
        if (!isBuiltIn && m_tried.insert({naming.use, file->id}).second)
            Try(naming, file->bytes, place);
        name = file->id;
    }

private:
    void Try(const Naming& naming, std::string_view bytes, const Place& place)
    {
        if (!naming.IsHeard())
            return CheckPicture(*naming.name, bytes, place, m_diagnostics);
        const int mostSeconds =
            naming.use == Use::Music ? kLongestMusicSeconds : kLongestSoundSeconds;
        if (const std::string fault =
                m_soundFault != nullptr ? m_soundFault(bytes, mostSeconds) : "";
            !fault.empty())
            AddError(
                m_diagnostics, place, fmt::format("'{}' {}", *naming.name, Translated(fault)),
                Tr("export up to {} seconds of it as MP3, Ogg Vorbis or WAV from a sound editor",
                   mostSeconds));
    }

    FileLoader m_pictures;
    FileLoader m_sounds;
    const std::filesystem::path& m_dataFolder;
    PresetReader::SoundFault m_soundFault;
    Diagnostics& m_diagnostics;
    std::set<std::pair<Use, std::string>> m_tried;
};

} // namespace

void LoadMedia(Preset& preset, const YamlNode& root, const std::filesystem::path& dataFolder,
               PresetReader::SoundFault soundFault, PresetFile& file)
{
    MediaLoader loader(preset, dataFolder, soundFault, file);
    for (const Naming& naming : NamingsIn(preset))
        loader.Load(naming, PlaceOfFinding(root, {naming.path, {}, {}}));
}

void DropLooks(Preset& preset)
{
    const DiskKind plain;
    for (DiskKind& disk : preset.disks)
    {
        disk.frames.clear();
        disk.framesASecond = plain.framesASecond;
        disk.glow = plain.glow;
        disk.sounds.clear();
    }
    preset.sounds.clear();
    preset.pictures.clear();
    preset.audio.clear();
    for (const Naming& naming : NamingsIn(preset))
        naming.name->clear();
}

void DropPrivateFiles(Preset& preset)
{
    for (const Naming& naming : NamingsIn(preset))
    {
        const HeldFile* file =
            FileOf(naming.IsHeard() ? preset.audio : preset.pictures, *naming.name);
        if (file != nullptr && file->isPrivate)
            *naming.name = naming.IsHeard() ? kSilence : "";
    }
    for (DiskKind& disk : preset.disks)
        std::erase(disk.frames, "");
    for (std::vector<HeldFile>* files : {&preset.pictures, &preset.audio})
        std::erase_if(*files, [](const HeldFile& file) { return file.isPrivate; });
}

} // namespace ufo
