#include "engine/detail/ClassName.h"

#include <algorithm>
#include <charconv>
#include <cstddef>

namespace ufo {

std::string_view ClassNameOf(const std::type_info& type)
{
    // Visual C++ spells it "class ufo::CCDelay".
    std::string_view rest = type.name();
    if (rest.find(' ') != std::string_view::npos)
    {
        rest = rest.substr(0, rest.find('<'));
        return rest.substr(rest.find_last_of(" :") + 1);
    }

    // g++ and clang put its length before each part: "N3ufo7CCDelayE". Their own decoder would
    // allocate, in the middle of a tick.
    rest.remove_prefix(std::min(rest.find_first_of("123456789"), rest.size()));
    std::string_view name;
    for (std::size_t length = 0;;)
    {
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), length);
        if (error != std::errc())
            return name;
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        name = rest.substr(0, length);
        rest.remove_prefix(name.size());
    }
}

} // namespace ufo
