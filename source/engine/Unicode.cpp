#include "engine/Unicode.h"

#include <utf8.h>

namespace ufo {

std::string Folded(std::string_view text)
{
    std::string folded(text);
    for (char& letter : folded)
    {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return folded;
}

bool IsWide(char32_t character)
{
    return (character >= 0x2e80 && character <= 0xd7a3) ||
           (character >= 0xff01 && character <= 0xff60);
}

std::size_t ColumnsOf(std::string_view text)
{
    std::size_t columns = 0;
    for (const char32_t character : utf8::utf8to32(text))
        columns += IsWide(character) ? 2U : 1U;
    return columns;
}

} // namespace ufo
