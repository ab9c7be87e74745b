#include "storage/preset/detail/PictureLoader.h"

#include "engine/Unicode.h"
#include "engine/config/Files.h"
#include "engine/config/Key.h"
#include "engine/config/yaml/Lookalikes.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/picture/Decode.h"
#include "storage/preset/detail/Inheritance.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

namespace {

Ids NamesIn(const std::filesystem::path& folder)
{
    Ids names;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
        names.push_back(entry.path().stem().string());
    std::ranges::sort(names);
    return names;
}

/// Whether the file lies in the folder or below it, wherever links and `..` may lead.
bool LiesIn(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    std::error_code missing;
    const auto way = std::filesystem::canonical(file, missing)
                         .lexically_relative(std::filesystem::canonical("." / folder, missing));
    return !way.empty() && *way.begin() != "..";
}

/// As Windows would find it, whatever the case of its letters.
std::filesystem::path InAnyCase(const std::filesystem::path& path)
{
    std::error_code missing;
    if (!path.has_relative_path() || std::filesystem::exists(path, missing))
        return path;
    const std::filesystem::path folder = InAnyCase(path.parent_path());
    for (const auto& entry : std::filesystem::directory_iterator("." / folder, missing))
    {
        if (Folded(entry.path().filename().string()) == Folded(path.filename().string()))
            return folder / entry.path().filename();
    }
    return path;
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
            AddWarning(diagnostics, place, fmt::format("'{}' shows nothing", name),
                       "if it refers to another file, embed that; or else export it as PNG");
    }
    catch (const PictureError& error)
    {
        AddError(diagnostics, place, fmt::format("'{}' {}", name, error.what()),
                 "export it as PNG from a drawing program");
    }
}

class Loader
{
public:
    Loader(Preset& preset, std::filesystem::path builtInFolder, PresetFile& file)
        : m_pictures(preset.pictures), m_heldCount(m_pictures.size()),
          m_builtInFolder(std::move(builtInFolder)), m_file(file)
    {}

    /// Leaves the picture's id in `image`.
    void Load(std::string& image, const Place& place)
    {
        const auto held = std::span(m_pictures).first(m_heldCount);
        const auto found = std::ranges::find(
            held, Folded(image), [](const Picture& picture) { return Folded(picture.id); });
        if (found != held.end())
        {
            image = found->id;
            return;
        }
        const std::filesystem::path path = Locate(image, place);
        if (!m_ids.contains(path))
            m_ids[path] = Add(path, image, place);
        image = m_ids[path];
    }

private:
    std::filesystem::path Locate(std::string name, const Place& place) const
    {
        if (std::ranges::count(NamesIn(m_builtInFolder), Folded(name)) > 0)
            return m_builtInFolder / (Folded(name) + ".svg");
        // So that a preset from Windows plays everywhere.
        std::ranges::replace(name, '\\', '/');
        return InAnyCase(FolderOf(place) / Utf8Path(name));
    }

    std::filesystem::path FolderOf(const Place& place) const
    {
        return (place.file->name == kOverrideFile ? m_file.path : Utf8Path(place.file->name))
            .parent_path();
    }

    std::string Add(const std::filesystem::path& path, const std::string& name, const Place& place)
    {
        // Watched even if it is missing: the designer may be about to draw it.
        m_file.pictureSources.push_back(path);
        std::error_code missing;
        const std::uintmax_t size = std::filesystem::file_size(path, missing);
        if (missing)
        {
            AddError(m_file.diagnostics, place, fmt::format("there is no picture '{}'", name),
                     "put a picture of that name beside the preset, or " +
                         Suggest(name, NamesNear(path)));
            return name;
        }
        if (size > kMostPictureBytes - std::min(HeldBytes(), kMostPictureBytes))
        {
            AddError(m_file.diagnostics, place,
                     fmt::format("with '{}', the pictures pass the limit of {} MiB in all", name,
                                 kMostPictureBytes >> 20),
                     "save it smaller: 1,000 pixels across is plenty");
            return name;
        }

        Picture picture{UnusedId(path.filename().string()), ReadFile(path, kMostPictureBytes)};
        if (LiesIn(path, m_builtInFolder))
            return m_pictures.emplace_back(std::move(picture)).id;

        CheckPicture(name, picture.bytes, place, m_file.diagnostics);
        // A stranger's preset could name any picture on the player's disk.
        picture.isPrivate =
            !LiesIn(path, FolderOf(place)) && !LiesIn(path, m_file.path.parent_path());
        if (picture.isPrivate)
            AddWarning(
                m_file.diagnostics, place,
                fmt::format(
                    "'{}' lies outside the preset's folder, so replays and prints leave it out",
                    name),
                "put a copy beside the preset, or in a folder below it");
        return m_pictures.emplace_back(std::move(picture)).id;
    }

    /// Those of the designer's own pictures in that folder, and the built-in ones.
    Ids NamesNear(const std::filesystem::path& path) const
    {
        Ids names = NamesIn(m_builtInFolder);
        std::error_code missing;
        for (const auto& entry :
             std::filesystem::directory_iterator("." / path.parent_path(), missing))
        {
            const std::filesystem::path& own = entry.path();
            if (const std::string type = Folded(own.extension().string());
                type != ".svg" && type != ".png" && type != ".jpg" && type != ".jpeg" &&
                type != ".webp")
                continue;
            if (own.stem() == path.stem())
                return {own.filename().string()};
            names.push_back(own.filename().string());
        }
        return names;
    }

    std::size_t HeldBytes() const
    {
        std::size_t bytes = 0;
        for (const Picture& picture : m_pictures)
            bytes += picture.bytes.size();
        return bytes;
    }

    /// Two folders may each have a file of one name.
    std::string UnusedId(const std::string& name) const
    {
        const bool isTaken =
            std::ranges::count(m_pictures, Folded(name),
                               [](const Picture& picture) { return Folded(picture.id); }) > 0;
        return isTaken ? UnusedId(fmt::format("{}-{}", m_pictures.size(), name)) : name;
    }

    std::vector<Picture>& m_pictures;
    std::size_t m_heldCount;
    std::filesystem::path m_builtInFolder;
    PresetFile& m_file;
    std::map<std::filesystem::path, std::string> m_ids;
};

} // namespace

void LoadPictures(Preset& preset, const YamlNode& root, const std::filesystem::path& builtInFolder,
                  PresetFile& file)
{
    for (const Picture& held : preset.pictures)
        CheckPicture(held.id, held.bytes, PlaceOfFinding(root, {{"pictures", held.id}, {}, {}}),
                     file.diagnostics);
    Loader loader(preset, builtInFolder, file);
    for (DiskKind& disk : preset.disks)
    {
        if (!disk.image.empty())
            loader.Load(disk.image, PlaceOfFinding(root, {{"disks", disk.id, "image"}, {}, {}}));
    }
}

} // namespace ufo
