#include "engine/config/yaml/Lookalikes.h"

#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"

#include <array>
#include <cstddef>

namespace ufo {

namespace {

constexpr auto kLookalikes = std::to_array<Lookalike>({
    {"\t", " ", "a tab"},
    {"\u00a0", " ", "a no-break space"},
    {"\u3000", "  ", "a full-width space"},
    {"：", ": ", "a full-width colon"},
    {"，", ", ", "a full-width comma"},
    {"、", ", ", "a full-width comma"},
    {"。", ".", "a full-width stop"},
    {"．", ".", "a full-width stop"},
    {"－", "-", "a full-width minus"},
    {"−", "-", "a typographic minus"},
    {"＃", "#", "a full-width hash"},
    {"【", "[", "a full-width bracket"},
    {"】", "]", "a full-width bracket"},
    {"［", "[", "a full-width bracket"},
    {"］", "]", "a full-width bracket"},
    {"｛", "{", "a full-width brace"},
    {"｝", "}", "a full-width brace"},
    {"“", "\"", "a curly quote"},
    {"”", "\"", "a curly quote"},
    {"‘", "'", "a curly quote"},
    {"’", "'", "a curly quote"},
});

} // namespace

const Lookalike* LookalikeAt(std::string_view text)
{
    for (const Lookalike& lookalike : kLookalikes)
    {
        if (text.starts_with(lookalike.typed))
            return &lookalike;
    }
    return nullptr;
}

Slip Explain(const Lookalike& slip)
{
    return {Tr("{} stands where YAML needs '{}'", Translated(slip.name), slip.meant),
            Tr("type '{}' in its place, with the keyboard set to English", slip.meant)};
}

std::optional<Slip> SlipIn(std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        const std::string_view rest = text.substr(at);
        if (const Lookalike* slip = LookalikeAt(rest))
            return Explain(*slip);
        if (rest >= "０" && rest < "：")
            return {{"the digits are full-width", "type 0 to 9, with the keyboard set to English"}};
        if (rest >= "Ａ" && rest < "｛")
            return {{"the letters are full-width", "type them with the keyboard set to English"}};
        if (rest.size() > 1 && rest[0] == ':' && rest[1] != ' ')
            return {{"a space is missing after the colon", "write ': ' with a space"}};
        if (at > 0 && rest[0] == '#' && ParseNumber(text.substr(0, at)))
            return {{"a space is missing before the '#' of the comment", "add one"}};
    }
    return std::nullopt;
}

} // namespace ufo
