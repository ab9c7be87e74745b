#include "engine/config/yaml/Scalars.h"

#include "engine/Unicode.h"
#include "engine/config/Translation.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <utility>

namespace ufo {

namespace {

/// Words that a beginner may well write in Chinese.
constexpr auto kGlossary = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"名字", "name"},   {"大小", "size"},  {"颜色", "color"},  {"形状", "shape"},
     {"图片", "image"},  {"速度", "speed"}, {"分数", "points"}, {"数量", "count"},
     {"角度", "angle"},  {"红色", "red"},   {"橙色", "orange"}, {"黄色", "yellow"},
     {"金色", "gold"},   {"绿色", "green"}, {"青色", "cyan"},   {"蓝色", "blue"},
     {"紫色", "purple"}, {"粉色", "pink"},  {"棕色", "brown"},  {"白色", "white"},
     {"灰色", "grey"},   {"黑色", "black"}});

struct NamedColour
{
    std::string_view name;
    std::uint32_t rgb;
};

constexpr auto kNamedColours = std::to_array<NamedColour>(
    {{"red", 0xef4444},     {"orange", 0xfb923c}, {"yellow", 0xfde047}, {"gold", 0xf5b83d},
     {"lime", 0xa3e635},    {"green", 0x34d06c},  {"teal", 0x2dd4bf},   {"cyan", 0x4ddcf5},
     {"blue", 0x4b8df8},    {"navy", 0x2c3f9e},   {"purple", 0xa855f7}, {"violet", 0xb79cfb},
     {"magenta", 0xe650e0}, {"pink", 0xf98fc0},   {"brown", 0xa0693a},  {"white", 0xffffff},
     {"silver", 0xc8cfda},  {"grey", 0x8e96a3},   {"gray", 0x8e96a3},   {"black", 0x23262e}});

template <typename Number, typename... Base>
std::optional<Number> ParseAll(std::string_view text, Base... base)
{
    Number value{};
    const char* end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value, base...);
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other.
std::size_t EditDistance(const std::u32string& a, const std::u32string& b)
{
    std::vector<std::vector<std::size_t>> cost(a.size() + 1,
                                               std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i)
    {
        for (std::size_t j = 0; j <= b.size(); ++j)
        {
            if (i == 0 || j == 0)
                cost[i][j] = i + j;
            else
                cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                       cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

std::u32string Comparable(std::string_view word)
{
    constexpr std::size_t kLongestCompared = 32;
    return utf8::utf8to32(utf8::replace_invalid(Folded(word))).substr(0, kLongestCompared);
}

} // namespace

std::optional<double> ParseNumber(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    // Not every standard library has from_chars for doubles.
    double number = 0;
    const char* end = text.data() + text.size();
    const auto result = fast_float::from_chars(text.data(), end, number);
    const bool isWhole = result.ec == std::errc() && result.ptr == end;
    return isWhole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<bool> ParseFlag(std::string_view text)
{
    const std::string word = Folded(text);
    if (word == "true" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "no" || word == "off")
        return false;
    return std::nullopt;
}

std::optional<Colour> ParseColour(std::string_view text)
{
    for (const NamedColour& named : kNamedColours)
    {
        if (named.name == Folded(text))
            return Colour::Hex(named.rgb);
    }
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7))
        return std::nullopt;

    std::string digits(text.substr(1));
    if (digits.size() == 3)
        digits = {text[1], text[1], text[2], text[2], text[3], text[3]};
    const auto rgb = ParseAll<std::uint32_t>(digits, 16);
    return rgb ? std::optional(Colour::Hex(*rgb)) : std::nullopt;
}

std::optional<std::uint64_t> ParseHash(std::string_view text)
{
    constexpr std::size_t kDigits = 16;
    return text.size() == kDigits ? ParseAll<std::uint64_t>(text, 16) : std::nullopt;
}

std::vector<std::string> ColourNames()
{
    std::vector<std::string> names(kNamedColours.size());
    std::ranges::transform(kNamedColours, names.begin(), &NamedColour::name);
    return names;
}

std::string ToHex(Colour colour)
{
    return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
}

std::string ToHex(std::uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

bool IsNearMiss(std::string_view word, std::string_view meant)
{
    const std::u32string typed = Comparable(word);
    const std::size_t distance = EditDistance(typed, Comparable(meant));
    return distance <= 1 + typed.size() / 5 && distance < typed.size();
}

std::string Suggest(std::string_view word, const std::vector<std::string>& choices)
{
    if (choices.empty())
        return Tr("none is defined yet");
    for (const auto& [chinese, english] : kGlossary)
    {
        if (word == chinese && std::ranges::count(choices, english) > 0)
            return Tr("did you mean '{}'?", english);
    }
    const std::u32string typed = Comparable(word);
    const auto distanceTo = [&typed](const std::string& choice) {
        return EditDistance(typed, Comparable(choice));
    };
    const std::string& nearest = *std::ranges::min_element(choices, {}, distanceTo);
    // 'sight' is a word of its own, and no slip for 'light'.
    const std::u32string meant = Comparable(nearest);
    const bool isRhyme = !typed.empty() && typed.size() == meant.size() && typed[0] != meant[0] &&
                         typed[0] < 128 && typed.substr(1) == meant.substr(1);
    if (IsNearMiss(word, nearest) && !isRhyme)
        return Tr("did you mean '{}'?", nearest);
    return Tr("choose from: {}", fmt::join(choices, ", "));
}

} // namespace ufo
