#include "engine/platform/Shell.h"

#include <string_view>

namespace ufo {

#ifdef _WIN32
constexpr std::string_view kQuote = "''";
#else
constexpr std::string_view kQuote = R"('\'')";
#endif

std::string ShellWord(std::string word)
{
    constexpr std::string_view kPlain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._/=-";
    if (word.find_first_not_of(kPlain) == std::string::npos)
        return word;
    for (auto at = word.find('\''); at != std::string::npos;
         at = word.find('\'', at + kQuote.size()))
        word.replace(at, 1, kQuote);
    return '\'' + word + '\'';
}

} // namespace ufo
