#include "app/Console.h"

#include "engine/platform/Terminal.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>

namespace ufo {

void Print(std::string_view text)
{
    if (std::cout << text << std::flush)
        return;
    if (errno == EPIPE)
        throw ClosedPipe();
    throw InputError("standard output", "cannot write: " + std::generic_category().message(errno));
}

void Tell(std::string_view text)
{
    std::cerr << text;
}

void Tell(const Diagnostics& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics)
        Tell(diagnostic.Report());
}

void ShowProgress(int done, int total)
{
    constexpr std::int64_t kWidth = 40;
    if (!IsErrorStreamATerminal())
        return;
    const std::string bar(static_cast<std::size_t>(kWidth * done / total), '#');
    Tell(done < total ? fmt::format("\r[{:<{}}] {}/{}", bar, kWidth, done, total) : "\r\033[K");
}

} // namespace ufo
