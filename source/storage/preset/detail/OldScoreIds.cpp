#include "storage/preset/detail/OldScoreIds.h"

#include "engine/math/Hasher.h"
#include "storage/preset/detail/ScoreIds.h"

#include <algorithm>
#include <array>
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

} // namespace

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
    return TableIdOf(path, hasher.Value());
}

} // namespace ufo
