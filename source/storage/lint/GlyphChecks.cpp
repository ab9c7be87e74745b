#include "storage/lint/GlyphChecks.h"

#include "engine/Unicode.h"
#include "engine/config/Translation.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

namespace {

struct ShownText
{
    Place place;
    std::u32string characters;
};

void GatherTexts(const YamlNode& node, std::vector<ShownText>& texts)
{
    constexpr auto kShown = std::to_array<std::string_view>(
        {"name", "description", "title", "hint", "text", "label", "boss", "praise", "en", "zh"});
    const bool isAscii =
        std::ranges::all_of(node.text, [](char byte) { return (byte & 0x80) == 0; });
    if (!isAscii && std::ranges::count(kShown, Folded(node.key)) > 0)
        texts.push_back({node.place, utf8::utf8to32(utf8::replace_invalid(node.text))});
    for (const YamlNode& child : node.children)
        GatherTexts(child, texts);
}

/// A joiner, a key's cap, or half of a flag.
bool IsPartOfEmoji(char32_t character)
{
    return character == 0x200d || character == 0x20e3 ||
           (character >= 0x1f1e6 && character <= 0x1f1ff);
}

} // namespace

void WarnOfMissingGlyphs(const YamlNode& root, PresetReader::MissingGlyphs missingAmong,
                         PresetFile& file)
{
    std::vector<ShownText> texts;
    GatherTexts(root, texts);
    std::u32string all;
    for (const ShownText& text : texts)
        all += text.characters;

    const std::u32string missing = all.empty() ? all : missingAmong(all);
    for (const ShownText& text : texts)
    {
        const std::size_t at = text.characters.find_first_of(missing);
        if (at != std::u32string::npos)
            AddWarning(file.diagnostics, text.place,
                       Tr("no font of the game has '{}' (U+{:04X})",
                          utf8::utf32to8(text.characters.substr(at, 1)),
                          static_cast<std::uint32_t>(text.characters[at])),
                       "choose another character");
        else if (std::ranges::any_of(text.characters, IsPartOfEmoji))
            AddWarning(file.diagnostics, text.place,
                       "an emoji here is joined from several, and will be drawn as its parts",
                       "choose a single one");
    }
}

} // namespace ufo
