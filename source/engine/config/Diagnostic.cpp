#include "engine/config/Diagnostic.h"

#include "engine/Unicode.h"
#include "engine/config/Files.h"
#include "engine/config/Translation.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace ufo {

namespace {

std::string Excerpt(const Location& location)
{
    constexpr std::size_t kWindow = 160;
    std::u32string line = utf8::utf8to32(location.sourceLine);
    std::ranges::replace_if(
        line, [](char32_t character) { return character < U' '; }, U' ');
    const std::size_t caret = std::min(static_cast<std::size_t>(location.column - 1), line.size());
    const std::size_t start = caret - std::min(caret, kWindow / 2);
    const std::size_t indent = ColumnsOf(utf8::utf32to8(line.substr(start, caret - start)));
    return fmt::format("{:5} | {}\n      | {}^\n", location.line,
                       utf8::utf32to8(line.substr(start, kWindow)), std::string(indent, ' '));
}

std::string Reports(const Diagnostics& diagnostics)
{
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += diagnostic.Report();
    return text;
}

} // namespace

std::string Diagnostic::Headline() const
{
    const std::string place =
        location.line == 0 ? "" : fmt::format(":{}:{}", location.line, location.column);
    return fmt::format("{}{}: {}: {}", location.file, place,
                       severity == Severity::Error ? "error" : "warning", cause);
}

std::string Diagnostic::ShortHeadline() const
{
    Diagnostic shorter = *this;
    shorter.location.file = Utf8Path(location.file).filename().string();
    return shorter.Headline();
}

std::string Diagnostic::Report() const
{
    std::string report = Headline() + '\n';
    if (!location.sourceLine.empty())
        report += Excerpt(location);
    if (!mend.empty())
        report += fmt::format("      = {}\n", mend);
    return report;
}

bool HasErrors(const Diagnostics& diagnostics)
{
    return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0;
}

InputError::InputError(Diagnostics diagnostics)
    : std::runtime_error(Reports(diagnostics)), m_diagnostics(std::move(diagnostics))
{}

InputError::InputError(const std::string& file, const std::string& cause, const std::string& fix)
    : InputError(
          {{Severity::Error, {file}, std::string(Translated(cause)), std::string(Translated(fix))}})
{}

} // namespace ufo
