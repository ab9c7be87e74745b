#include "engine/config/yaml/LineSyntax.h"

#include <algorithm>

namespace ufo {

bool IsBlank(std::string_view line)
{
    const std::size_t first = line.find_first_not_of(" \t");
    return first == kNowhere || line[first] == '#';
}

bool IsWordStart(char first)
{
    return std::isalpha(static_cast<unsigned char>(first)) != 0 || (first & 0x80) != 0;
}

bool HasColon(std::string_view line)
{
    return line.find(':') != kNowhere || line.find("：") != kNowhere;
}

std::size_t QuoteEnd(std::string_view line, std::size_t start)
{
    for (std::size_t at = start + 1; at < line.size(); ++at)
    {
        if (line[at] == '\\' && line[start] == '"')
            ++at;
        else if (line[at] == line[start])
            return at;
    }
    return kNowhere;
}

int BracketBalance(std::string_view line)
{
    int open = 0;
    for (std::size_t at = 0; at < line.size() && line.substr(at, 2) != " #"; ++at)
    {
        const bool startsWord = at == 0 || std::string_view(" [{,").find(line[at - 1]) != kNowhere;
        if (startsWord && (line[at] == '"' || line[at] == '\''))
            at = std::min(QuoteEnd(line, at), line.size());
        else if (line[at] == '[' || line[at] == '{')
            ++open;
        else if (line[at] == ']' || line[at] == '}')
            --open;
    }
    return open;
}

} // namespace ufo
