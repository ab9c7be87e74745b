#include "engine/gui/TextLayout.h"

#include "engine/Unicode.h"

#include <linebreak.h>
#include <utf8.h>

#include <algorithm>
#include <cctype>
#include <cstddef>

namespace ufo {

namespace {

constexpr float kSmallestShare = 0.7F;
constexpr float kLineSpacing = 1.3F;

/// The pieces that a line may end after, by Unicode's rules. A space stays with the word before it,
/// and the end of a line is a piece of its own.
std::vector<std::string> Words(std::string_view text)
{
    [[maybe_unused]] static const bool kIsReady = (init_linebreak(), true);
    const std::string valid = utf8::replace_invalid(text);
    std::string breaks(valid.size(), 0);
    // By the rules for Chinese, a line may break before an opening quote and after a closing one.
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(valid.data()), valid.size(), "zh",
                        breaks.data());

    std::vector<std::string> words;
    for (std::size_t at = 0; at < valid.size(); ++at)
    {
        // A number keeps its unit.
        const bool followsNumber = at > 1 && valid[at - 1] == ' ' &&
                                   std::isdigit(static_cast<unsigned char>(valid[at - 2])) != 0;
        if (at == 0 || valid[at] == '\n' || valid[at - 1] == '\n' ||
            (breaks[at - 1] == LINEBREAK_ALLOWBREAK && !followsNumber))
            words.emplace_back();
        words.back() += valid[at];
    }
    return words;
}

bool IsTooWide(Canvas& canvas, std::string_view word, const TextStyle& style, float width)
{
    return canvas.Measure(word.substr(0, word.find_last_not_of(' ') + 1), style) > width;
}

/// The same, but a word that is wider than a whole line, such as a path, may break anywhere.
std::vector<std::string> Pieces(Canvas& canvas, std::string_view text, const TextStyle& style,
                                float width)
{
    std::vector<std::string> pieces;
    for (const std::string& word : Words(text))
    {
        if (!IsTooWide(canvas, word, style, width))
        {
            pieces.push_back(word);
            continue;
        }
        for (const char32_t character : utf8::utf8to32(word))
            utf8::append(character, pieces.emplace_back());
    }
    return pieces;
}

std::string Shortened(Canvas& canvas, std::string_view text, const TextStyle& style, float width)
{
    constexpr std::size_t kMoreThanAnyLine = 300;
    std::u32string kept = utf8::utf8to32(utf8::replace_invalid(text)).substr(0, kMoreThanAnyLine);
    while (!kept.empty() && canvas.Measure(utf8::utf32to8(kept + U'…'), style) > width)
        kept.resize(kept.size() * 19 / 20);
    return utf8::utf32to8(kept + U'…');
}

} // namespace

std::vector<std::string> WrapLines(Canvas& canvas, std::string_view text, const TextStyle& style,
                                   float width)
{
    std::vector<std::string> lines(1);
    const auto endLine = [&lines] { lines.back().erase(lines.back().find_last_not_of(' ') + 1); };
    for (const std::string& word : Pieces(canvas, text, style, width))
    {
        const std::string longer = lines.back() + word.substr(0, word.find_last_not_of(' ') + 1);
        if (word == "\n" || (!lines.back().empty() && canvas.Measure(longer, style) > width))
        {
            endLine();
            lines.emplace_back();
        }
        if (word != "\n")
            lines.back() += word;
    }
    endLine();

    // One Chinese character never stands alone on the last line: another comes down to it.
    const std::vector<std::string> last = Words(lines.back());
    if (lines.size() > 1 && last.size() == 1 && IsWide(utf8::utf8to32(last.front()).front()) &&
        text.find('\n') == std::string_view::npos)
    {
        std::string& before = lines.end()[-2];
        if (const std::vector<std::string> words = Words(before); words.size() > 2)
        {
            lines.back().insert(0, words.back());
            before.resize(before.size() - words.back().size());
        }
    }
    return lines;
}

void WriteFitted(Canvas& canvas, std::string_view text, Vec2 anchor, TextStyle style, float width)
{
    const float smallest = style.size * kSmallestShare;
    while (canvas.Measure(text, style) > width && style.size - 1 >= smallest)
        --style.size;
    if (canvas.Measure(text, style) > width)
        canvas.Write(Shortened(canvas, text, style, width), anchor, style);
    else
        canvas.Write(text, anchor, style);
}

void WriteParagraph(Canvas& canvas, std::string_view text, const Box& box, TextStyle style)
{
    constexpr std::size_t kMoreThanAnyBox = 2000;
    text = text.substr(0, kMoreThanAnyBox);
    const auto room = [&] {
        return std::max<std::size_t>(
            1, static_cast<std::size_t>(box.Height() / (style.size * kLineSpacing)));
    };
    const float smallest = style.size * kSmallestShare;
    std::vector<std::string> lines = WrapLines(canvas, text, style, box.Width());
    const std::vector<std::string> words = Words(text);
    const auto isCut = [&](const std::string& word) {
        return IsTooWide(canvas, word, style, box.Width());
    };
    while ((lines.size() > room() || std::ranges::any_of(words, isCut)) &&
           style.size - 1 >= smallest)
    {
        --style.size;
        lines = WrapLines(canvas, text, style, box.Width());
    }
    if (lines.size() > room())
    {
        lines.resize(room());
        lines.back() = Shortened(canvas, lines.back(), style, box.Width());
    }

    Vec2 anchor{style.align == Align::Centre ? box.Centre().x : box.min.x,
                box.min.y + style.size * kLineSpacing / 2};
    for (const std::string& line : lines)
    {
        WriteFitted(canvas, line, anchor, style, box.Width());
        anchor.y += style.size * kLineSpacing;
    }
}

void WriteCounter(Canvas& canvas, std::string_view digits, Vec2 left, const TextStyle& style)
{
    const float cell = style.size * 0.66F;
    for (std::size_t i = 0; i < digits.size(); ++i)
        canvas.Write(digits.substr(i, 1), left + Vec2{cell * (static_cast<float>(i) + 0.5F), 0},
                     style.Aligned(Align::Centre));
}

} // namespace ufo
