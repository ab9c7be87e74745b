// A list of what SDL's decoder draws as a browser does. All else is taken to be drawn wrongly.

#include "engine/picture/detail/Decoders.h"

#include <algorithm>
#include <cstddef>
#include <string>

namespace ufo {

namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kBlanks = " \t\r\n";

bool IsAmong(std::string_view word, std::string_view list)
{
    return (' ' + std::string(list) + ' ').find(' ' + std::string(word) + ' ') != kNowhere;
}

std::string_view Trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// Returns what stands before the mark, and leaves what stands after it.
std::string_view TakeUpTo(std::string_view& text, std::string_view mark)
{
    const std::string_view taken = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(taken.size() + mark.size(), text.size()));
    return taken;
}

/// A minifier writes an arc's two flags with no space after them, as in "a5 5 0 015 5".
bool HasJoinedArcFlags(std::string_view path)
{
    constexpr std::string_view kDigits = "0123456789";
    int numbers = -1; // Since the last arc began.
    for (std::size_t at = 0; at < path.size(); ++at)
    {
        if (path[at] >= 'A')
            numbers = path[at] == 'a' || path[at] == 'A' ? 0 : -1;
        if (numbers < 0 || (path[at] != '.' && kDigits.find(path[at]) == kNowhere))
            continue;
        std::size_t end = std::min(path.find_first_not_of(kDigits, at), path.size());
        if (end < path.size() && path[end] == '.')
            end = std::min(path.find_first_not_of(kDigits, end + 1), path.size());
        if (const int place = numbers++ % 7; (place == 3 || place == 4) && end > at + 1)
            return true;
        at = end - 1;
    }
    return false;
}

/// `before` is the text up to its tag: a gradient must be defined there.
bool IsPlainValue(std::string_view tag, std::string_view name, std::string_view value,
                  std::string_view before)
{
    if (IsAmong(name, "fill stroke stop-color"))
        return value.starts_with("url(#")
                   ? before.find("id=\"" + std::string(value.substr(5, value.find(')') - 5)) +
                                 '"') != kNowhere
               : value.starts_with('#')
                   ? value.size() == 4 || value.size() == 7
                   : (value.starts_with("rgb(") && value.find(',') != kNowhere) ||
                         IsAmong(value,
                                 "none red green blue yellow cyan magenta black grey gray white");
    if (name == "d")
        return !HasJoinedArcFlags(value);
    if (name == "opacity") // It would fade each shape of a group by itself.
        return !IsAmong(tag, "g svg") || value == "1";
    if (name == "transform")
        return tag != "svg";
    if (name.ends_with("href"))
        return false;
    return name.find(':') != kNowhere || name.starts_with("data-") || name.starts_with("aria-") ||
           IsAmong(name,
                   "id class role version xmlns viewBox width height x y x1 y1 x2 y2 cx cy r rx ry "
                   "points offset stop-opacity fill-opacity fill-rule clip-rule stroke-width "
                   "stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit "
                   "stroke-dasharray stroke-dashoffset gradientUnits gradientTransform display "
                   "enable-background");
}

std::string BeyondPlainTag(std::string_view inside, std::string_view before)
{
    const std::string_view tag = inside.substr(0, inside.find_first_of(" \t\r\n/"));
    std::string shown = '<' + std::string(tag) + '>';
    // An editor's own notes have a prefix, and draw nothing.
    if (tag.find(':') != kNowhere && !tag.starts_with("svg:"))
        return {};
    if (!IsAmong(tag, "svg g defs path rect circle ellipse line polyline polygon linearGradient "
                      "radialGradient stop title desc metadata") ||
        (tag == "svg" && before.find("<svg") != kNowhere))
        return shown;
    if (tag.ends_with("Gradient") && inside.find("userSpaceOnUse") == kNowhere)
        return R"(gradientUnits="objectBoundingBox")";

    for (std::string_view rest = inside.substr(tag.size()); rest.find('=') != kNowhere;)
    {
        const std::string_view name = Trimmed(TakeUpTo(rest, "="));
        rest = Trimmed(rest);
        const std::string quote(rest.substr(0, 1));
        rest.remove_prefix(quote.size());
        std::string_view value = TakeUpTo(rest, quote);
        if (name != "style" && !IsPlainValue(tag, name, Trimmed(value), before))
            return name == "d" ? "a minified arc"
                               : std::string(name) + "=\"" + std::string(value.substr(0, 40)) + '"';
        while (name == "style" && !Trimmed(value).empty())
        {
            const std::string_view property = Trimmed(TakeUpTo(value, ":"));
            if (!IsPlainValue(tag, property, Trimmed(TakeUpTo(value, ";")), before))
                return "style=\"" + std::string(property) + '"';
        }
    }
    return {};
}

} // namespace

std::string BeyondPlainSvg(std::string_view svg)
{
    if (svg.find("<svg") == kNowhere)
        return "another encoding or a prefix";
    for (std::string_view rest = svg; rest.find('<') != kNowhere;)
    {
        TakeUpTo(rest, "<");
        const std::string_view before = svg.substr(0, svg.size() - rest.size() - 1);
        const std::string_view inside = TakeUpTo(rest, rest.starts_with("!--") ? "-->" : ">");
        if (inside.find_first_of("/?!") == 0)
            continue;
        if (std::string beyond = BeyondPlainTag(inside, before); !beyond.empty())
            return beyond;
    }
    return {};
}

} // namespace ufo
