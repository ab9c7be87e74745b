#include "app/Console.h"

#include "engine/config/Translation.h"
#include "engine/platform/Terminal.h"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string>

namespace ufo {

void Print(std::string_view text)
{
    const std::error_code error = WriteTo(Stream::Output, text);
    if (error == std::errc::broken_pipe)
        throw ClosedPipe();
    if (error)
        throw InputError("standard output", Tr("cannot write: {}", error.message()));
}

void Tell(std::string_view text)
{
    WriteTo(Stream::Error, text);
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
    Tell(done < total ? fmt::format("\r[{:<{}}] {}/{}", bar, kWidth, done, total)
                      : fmt::format("\r{:{}}\r", "", kWidth + 24));
}

} // namespace ufo
