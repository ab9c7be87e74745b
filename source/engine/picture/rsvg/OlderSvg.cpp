#include "engine/picture/detail/Decoders.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string>

namespace ufo {

namespace {

constexpr std::size_t kNone = std::string_view::npos;

/// Hands the two arguments of each call of that CSS function to `choose`, and puts its answer
/// there.
template <typename Choose>
std::string WithoutCalls(std::string_view text, std::string_view opening, const Choose& choose)
{
    std::string result;
    for (std::size_t start = text.find(opening); start != kNone; start = text.find(opening))
    {
        result += text.substr(0, start);
        text.remove_prefix(start + opening.size());
        std::size_t comma = kNone;
        std::size_t end = 0;
        for (int depth = 0; end < text.size() && (depth > 0 || text[end] != ')'); ++end)
        {
            depth += int{text[end] == '('} - int{text[end] == ')'};
            comma = depth == 0 && text[end] == ',' ? std::min(comma, end) : comma;
        }
        result += choose(text.substr(0, std::min(comma, end)),
                         comma == kNone ? "" : text.substr(comma + 1, end - comma - 1));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return result += text;
}

/// Each takes the first value that the file gives it, or else its fallback.
std::string WithoutVariables(std::string_view svg)
{
    constexpr std::size_t kLongest = 100;
    std::map<std::string_view, std::string_view> values;
    for (std::size_t at = svg.find("--"); at != kNone; at = svg.find("--", at + 2))
    {
        const std::string_view rest = svg.substr(at, 2 * kLongest);
        const std::size_t colon = rest.find_first_of(":,) >");
        if (colon != kNone && rest[colon] == ':')
            values.emplace(
                rest.substr(0, colon),
                rest.substr(colon + 1,
                            std::min(rest.find_first_of(";}\"", colon) - colon - 1, kLongest)));
    }
    return WithoutCalls(svg, "var(", [&values](std::string_view name, std::string_view fallback) {
        const auto found = values.find(name);
        return found != values.end() ? found->second : fallback;
    });
}

/// With its name and quotes. If the tag lacks it, `otherwise` is its value, unless that is empty.
std::string AttributeOf(std::string_view tag, std::string_view name,
                        std::string_view otherwise = {})
{
    const std::string wanted = fmt::format("{}=", name);
    std::size_t at = tag.find(wanted);
    while (at != kNone && tag[at - 1] > ' ')
        at = tag.find(wanted, at + 1);
    if (at == kNone || at + wanted.size() == tag.size())
        return otherwise.empty() ? "" : fmt::format("{}\"{}\"", wanted, otherwise);
    const std::size_t quote = at + wanted.size();
    return std::string(tag.substr(at, tag.find(tag[quote], quote + 1) + 1 - at));
}

/// As the standard defines one: by five older filters.
std::string WithoutDropShadows(std::string_view svg)
{
    std::string result;
    for (std::size_t start = svg.find("<feDropShadow"); start != kNone;
         start = svg.find("<feDropShadow"))
    {
        const std::string_view tag = svg.substr(start, svg.find('>', start) - start);
        result += svg.substr(0, start);
        result += fmt::format(
            R"(<feOffset {} result="shaded"/><feGaussianBlur {}/><feOffset {} {} result="shade"/>)"
            R"(<feFlood {} {} {}/><feComposite in2="shade" operator="in"/>)"
            R"(<feMerge {}><feMergeNode/><feMergeNode in="shaded"/></feMerge>)",
            AttributeOf(tag, "in"), AttributeOf(tag, "stdDeviation", "2"),
            AttributeOf(tag, "dx", "2"), AttributeOf(tag, "dy", "2"),
            AttributeOf(tag, "flood-color"), AttributeOf(tag, "flood-opacity"),
            AttributeOf(tag, "style"), AttributeOf(tag, "result"));
        const std::size_t last = tag.ends_with('/') ? start : svg.find("</feDropShadow", start);
        svg.remove_prefix(std::min(svg.find('>', last), svg.size() - 1) + 1);
    }
    return result += svg;
}

} // namespace

std::string InOlderSvg(std::string_view svg)
{
    // Each with what makes it harmless: a fallback, or an animation, which is never played.
    constexpr auto kLacking =
        std::to_array<std::array<std::string_view, 2>>({{"oklch(", ""},
                                                        {"oklab(", ""},
                                                        {"color-mix(", ""},
                                                        {"<textPath", ""},
                                                        {"data:image/webp", ""},
                                                        {"<foreignObject", "<switch"},
                                                        {"transform-origin", "@keyframes"}});
    for (const auto& [form, excuse] : kLacking)
    {
        if (svg.find(form) != kNone && (excuse.empty() || svg.find(excuse) == kNone))
            throw PictureError("has '{}', which this build would draw wrongly", std::string(form));
    }
    // One variable may stand for another.
    return WithoutDropShadows(
        WithoutCalls(WithoutVariables(WithoutVariables(svg)), "light-dark(",
                     [](std::string_view light, std::string_view /*dark*/) { return light; }));
}

} // namespace ufo
