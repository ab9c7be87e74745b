#include "storage/preset/detail/ScoreIds.h"

#include "engine/Unicode.h"
#include "engine/config/Fingerprint.h"
#include "engine/math/Hasher.h"
#include "model/preset/PresetKeys.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

/// Texts of the built-in presets as they read now, and as release 1.0 had them.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kRewordings{{
    {"It counts as one hit. The quota decides. Shoot its escort too.",
     "Sixteen hits bring it down. It makes three passes under escort."},
    {"击落母舰也只算一个。胜负看是否达标，别放过护航飞碟。",
     "命中十六次才能击落。母舰会在护航下三度来袭。"},
    {"10 秒内得分翻倍，每次未命中扣 150 分。", "10 秒内得分翻倍，每次打空扣 150 分。"},
    {"10 秒内，未命中不会中断连击。", "10 秒内，打空不会中断连击。"},
}};

void AddSpelling(Hasher& hasher, const YamlNode& node)
{
    hasher.AddText(node.key);
    const auto reworded = std::ranges::find_if(
        kRewordings, [&node](const auto& texts) { return texts.first == node.text; });
    hasher.AddText(reworded != kRewordings.end() ? reworded->second : node.text);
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
