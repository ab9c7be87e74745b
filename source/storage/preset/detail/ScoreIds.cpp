#include "storage/preset/detail/ScoreIds.h"

#include "engine/Unicode.h"
#include "engine/config/Fingerprint.h"
#include "engine/math/Hasher.h"
#include "model/preset/PresetKeys.h"

#include <fmt/format.h>
#include <utf8.h>

#include <cstdint>
#include <vector>

namespace ufo {

namespace {

void AddSpelling(Hasher& hasher, const YamlNode& node)
{
    hasher.AddText(node.key);
    hasher.AddText(node.text);
    hasher.AddWhole(std::ssize(node.children));
    for (const YamlNode& child : node.children)
        AddSpelling(hasher, child);
}

std::string IdOf(const std::filesystem::path& path, std::uint64_t checksum)
{
    // In one case, as the profile's reader takes ids that differ only in case for the same.
    return fmt::format("{}@{:08x}", Folded(utf8::replace_invalid(path.stem().string())),
                       static_cast<std::uint32_t>(checksum));
}

} // namespace

std::string GameIdOf(const std::filesystem::path& path, Preset preset, StepCatalogue catalogue)
{
    Preset fresh;
    preset.format = fresh.format;
    preset.pictures.clear();
    for (DiskKind& disk : preset.disks)
        disk.image.clear();
    return IdOf(path, FingerprintOf(KeysOf(preset, catalogue), KeysOf(fresh, catalogue)));
}

std::string SpellingIdOf(const std::filesystem::path& path, std::span<const YamlNode> chain)
{
    YamlNode root;
    for (const YamlNode& file : chain)
        root.Overlay(file);
    // Release 1.0 had no such key, and played as if it were 1.
    std::erase_if(root.children,
                  [](const YamlNode& child) { return child.key == "grace" && child.text == "1"; });
    Hasher hasher;
    AddSpelling(hasher, root);
    return IdOf(path, hasher.Value());
}

} // namespace ufo
