#include "engine/config/yaml/YamlCppQuirks.h"

#include "engine/config/Translation.h"
#include "engine/config/yaml/LineSyntax.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>

namespace ufo {

std::string TextForParser(std::vector<std::string> lines)
{
    // It takes a tab for indentation even on a line that has nothing to indent.
    for (std::string& line : lines)
    {
        if (IsBlank(line) && line.find('\t') < line.find('#'))
            line.clear();
    }
    // A last '---' begins a document with nothing in it to lose.
    const auto last = std::find_if_not(lines.rbegin(), lines.rend(), IsBlank);
    if (last != lines.rend() && last->starts_with("---") && IsBlank(last->substr(3)))
        last->clear();

    // Only without a last line break does it notice a quote that runs to the end.
    std::string text = fmt::to_string(fmt::join(lines, "\n"));
    return text.erase(text.find_last_not_of(" \t\n") + 1);
}

std::string JoinSurrogates(const std::string& line)
{
    const auto unitAt = [&line](std::size_t at) {
        std::uint16_t unit = 0;
        if (at + 6 <= line.size() && line.compare(at, 2, "\\u") == 0)
            std::from_chars(line.data() + at + 2, line.data() + at + 6, unit, 16);
        return static_cast<char16_t>(unit);
    };
    std::string joined;
    for (std::size_t at = 0; at < line.size();)
    {
        const std::u16string units{unitAt(at), unitAt(at + 6)};
        const bool isPair = units[0] >> 10 == 0xd800 >> 10 && units[1] >> 10 == 0xdc00 >> 10;
        const std::size_t length = isPair ? 12 : line[at] == '\\' ? 2 : 1;
        joined += isPair ? utf8::utf16to8(units) : line.substr(at, length);
        at += length;
    }
    return joined;
}

Slip ExplainParseError(const std::string& message, std::string_view line)
{
    namespace Message = YAML::ErrorMsg;
    const bool hasBrackets = line.find_first_of("[{") != std::string_view::npos;
    if (message == Message::EOF_IN_SCALAR)
        return {"a quote is never closed", "close it, on this line or above"};
    if (message.starts_with(Message::INVALID_ESCAPE) || message == Message::INVALID_HEX)
        return {"a backslash between double quotes starts an escape",
                "use single quotes, or write two backslashes"};
    if (message.starts_with(Message::INVALID_UNICODE))
        return {R"(this \u escape stands for no character, or for half of one)",
                R"(type the character itself, or write it as \U0001F6F8)"};
    if (const std::size_t star = line.find('*');
        message.starts_with(Message::UNKNOWN_ANCHOR) && star != kNowhere)
        return {Tr("no anchor is defined above for '{}'",
                   line.substr(star, line.find_first_of(" ,]}", star) - star)),
                "an anchor works only in its own file, and not through 'extends'. Text that starts "
                "with '*' needs quotes"};
    if (message == Message::MAP_VALUE)
        return {"a key cannot start here",
                "put quotes around text that holds ': ', and line this key up with the one above"};
    if (message == Message::END_OF_MAP || message == Message::END_OF_SEQ)
        return {"this does not fit the lines above it",
                "indent it like its neighbours, and look for a stray quote"};
    if (line.starts_with("```"))
        return {"this is a Markdown fence, not YAML", "remove it, and the one at the end"};
    if (hasBrackets && line.find('?') != std::string_view::npos)
        return {"inside brackets, a '?' ends the text", "put the text in quotes"};
    if (const auto slip = hasBrackets ? SlipIn(line) : std::nullopt)
        return *slip;
    if (message == Message::END_OF_MAP_FLOW || message == Message::END_OF_SEQ_FLOW)
        return {"a comma or a closing bracket is missing here",
                "put ', ' between entries, and quotes around text that holds ': ' or brackets"};
    return {Tr("this is not valid YAML: {}", Translated(message)),
            "look at the brackets, quotes and anchors here and just above"};
}

} // namespace ufo
