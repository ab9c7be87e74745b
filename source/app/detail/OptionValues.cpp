#include "app/detail/OptionValues.h"

#include "app/Library.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/LineSyntax.h"

#include <CLI/Error.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <sstream>

namespace ufo {

namespace {

/// The place of the '=' in `PATH=...`.
std::size_t EqualsSignIn(const std::string& text, const std::string& flag,
                         const std::string& example)
{
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0)
        throw CLI::ValidationError(flag, Tr("'{}' needs a path and '=', as in {}", text, example));
    return equals;
}

} // namespace

WindowSize ParseSize(const std::string& text)
{
    constexpr int kLargest = 8192;
    WindowSize size;
    char cross = 0;
    std::istringstream stream(text);
    const bool isRead = stream >> size.width >> cross >> size.height && stream.eof() &&
                        (cross == 'x' || cross == 'X');
    if (!isRead || size.width < 160 || size.height < 90 || size.width > kLargest ||
        size.height > kLargest)
        throw CLI::ValidationError("--window",
                                   Tr("give a size from 160x90 to 8192x8192, such as 1280x720"));
    return size;
}

std::string ParseOverride(const std::string& text)
{
    EqualsSignIn(text, "--set", "disks.scout.size=3");
    return text;
}

Sweep ParseSweep(const std::string& text)
{
    const std::size_t equals = EqualsSignIn(text, "--sweep", "rounds.2.quota=6,9,12");
    Sweep sweep{text.substr(0, equals), {""}};
    for (const char letter : text.substr(equals + 1))
    {
        // A comma inside brackets belongs to its value.
        if (letter == ',' && BracketBalance(sweep.values.back()) == 0)
            sweep.values.emplace_back();
        else if (letter != ' ' || !sweep.values.back().empty())
            sweep.values.back() += letter;
    }
    constexpr std::size_t kMostValues = 200;
    if (std::ranges::count(sweep.values, "") > 0 || sweep.values.size() > kMostValues)
        throw CLI::ValidationError("--sweep",
                                   Tr("give from 1 to {} values, none of them empty", kMostValues));
    return sweep;
}

Seed ParseDailySeed(const std::string& text)
{
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    std::array<char, 2> dashes{};
    std::istringstream stream(text);
    const bool isRead = stream >> year >> dashes[0] >> month >> dashes[1] >> day && stream.eof() &&
                        dashes == std::array{'-', '-'};
    if (!isRead || year < 1000 || year > 9999 || month > 12 || day > 31 ||
        !(std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day)).ok())
        throw CLI::ValidationError("--daily", Tr("'{}' is no date. Write one as 2027-03-09", text));
    return SeedOfDay(year, static_cast<int>(month), static_cast<int>(day));
}

} // namespace ufo
