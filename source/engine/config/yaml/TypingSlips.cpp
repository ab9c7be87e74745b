#include "engine/config/yaml/TypingSlips.h"

#include "engine/config/Translation.h"
#include "engine/config/yaml/LineSyntax.h"
#include "engine/config/yaml/Lookalikes.h"
#include "engine/config/yaml/YamlCppQuirks.h"
#include "engine/config/yaml/detail/TreeBuilder.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

/// A guess at what a line was meant to be.
struct Guess
{
    std::size_t row = 0;
    std::size_t byte = 0;
    Slip slip;
    std::string line;
};

/// The first slip in the line's indentation, dashes or key. `above` is the line before it.
std::optional<Guess> GuessAtKey(std::size_t row, std::string line, std::string_view above)
{
    const auto guess = [&](std::size_t at, std::size_t length, std::string_view meant,
                           const Slip& slip) {
        return Guess{row, at, slip, line.replace(at, length, meant)};
    };
    const std::size_t start = line.find_first_not_of(" \t");
    if (line.find('\t') < start)
    {
        const bool opensBlock = above.substr(0, above.find(" #")).ends_with(':');
        const std::size_t indent =
            std::min(above.find_first_not_of(" -"), above.size()) + (opensBlock ? 2 : 0);
        return guess(line.find('\t'), start - line.find('\t'),
                     std::string(indent - std::min(indent, line.find('\t')), ' '),
                     {"a tab is used for indentation", "indent with spaces"});
    }

    const std::size_t key = std::min(line.find_first_not_of(" -"), line.size());
    if (const Lookalike* odd = LookalikeAt(line.substr(key));
        odd != nullptr && odd->meant.find_first_of(" -#") == 0)
        return guess(key, odd->typed.size(), odd->meant, Explain(*odd));
    if (key == line.size() || (!IsWordStart(line[key]) && line[key] != '{'))
        return std::nullopt;
    if (key > 0 && line[key - 1] == '-')
        return guess(key - 1, 1, "- ",
                     {"a space is missing after the dash", "write '- ' with a space"});

    const std::size_t end =
        std::min({line.find_first_of(" :={", key), line.find("：", key), line.size()});
    const std::size_t next = std::min(line.find_first_not_of(' ', end), line.size());
    const std::string after = line.substr(next);
    if (const Lookalike* colon = LookalikeAt(after); colon != nullptr && colon->meant == ": ")
        return guess(next, colon->typed.size(), ": ", Explain(*colon));
    if (end > key && !HasColon(line.substr(0, line.find(" #"))))
        return guess(end, after.starts_with('=') ? next - end + 1 : 0, ": ",
                     {"a colon is missing after this key", "write 'key: value'"});
    if (!after.starts_with(':') || after.size() == 1 || after[1] == ' ' || after[1] == '\t')
        return std::nullopt;
    if (const Lookalike* space = LookalikeAt(after.substr(1));
        space != nullptr && space->meant[0] == ' ')
        return guess(next + 1, space->typed.size(), " ", Explain(*space));
    return guess(next, 1, ": ", {"a space is missing after the colon", "write ': ' with a space"});
}

/// A quote or a bracket that opens the line's value and does not close.
std::optional<Guess> GuessAtValue(std::size_t row, std::string line)
{
    const std::size_t start = line.find_first_of("\"'[{");
    if (start == kNowhere || line.find(" #") < start ||
        std::string_view(",[{").find(line.back()) != kNowhere)
        return std::nullopt;
    const char opener = line[start];
    if (opener == '"' || opener == '\'')
    {
        if (QuoteEnd(line, start) != kNowhere)
            return std::nullopt;
        return Guess{row,
                     start,
                     {"this quote is never closed", Tr("end the text with {}", opener)},
                     line + opener};
    }
    if (BracketBalance(line) <= 0)
        return std::nullopt;
    const char closer = opener == '[' ? ']' : '}';
    const Slip slip =
        SlipIn(line.substr(start))
            .value_or(Slip{Tr("this '{}' is never closed", opener), Tr("add '{}'", closer)});
    return Guess{row, start, slip,
                 line.insert(std::min(line.find(" #", start), line.size()), 1, closer)};
}

class SlipMender
{
public:
    SlipMender(const std::shared_ptr<const SourceFile>& file, Diagnostics& diagnostics)
        : m_file(file), m_lines(file->lines), m_diagnostics(diagnostics), m_error(ErrorIn(m_lines))
    {}

    std::string MendAll()
    {
        while (m_error && !IsFull(m_diagnostics) && (MendKeys() || MendValue()))
        {}
        return TextForParser(m_lines);
    }

private:
    /// yaml-cpp runs a mistyped key on into the lines below, and blames the first good one.
    bool MendKeys()
    {
        const std::size_t blamed = BlamedRow();
        std::vector<Guess> run;
        for (std::size_t row = blamed; row != kNowhere; row = RowAbove(row))
        {
            const std::optional<Guess> guess = WholeGuessAt(row);
            if (!guess && row != blamed)
                break;
            if (!guess)
                continue;
            run.push_back(*guess);
            if (run.size() <= 2 && Try(run, blamed))
                return true;
        }
        return run.size() > 2 && Try(run, blamed);
    }

    /// It notices an unclosed quote or bracket any number of lines later.
    bool MendValue()
    {
        for (std::size_t row = BlamedRow(), below = row; row != kNowhere;
             below = std::exchange(row, RowAbove(row)))
        {
            if (const std::optional<Guess> guess = GuessAtValue(row, m_lines[row]);
                guess && Try({*guess}, below))
                return true;
        }
        return false;
    }

    /// One report for a line is enough: an indentation of four odd spaces is one slip.
    std::optional<Guess> WholeGuessAt(std::size_t row) const
    {
        constexpr int kMostSlipsALine = 64;
        const std::string_view above =
            RowAbove(row) == kNowhere ? std::string_view() : m_lines[RowAbove(row)];
        std::optional<Guess> first =
            IsBlank(m_lines[row]) ? std::nullopt : GuessAtKey(row, m_lines[row], above);
        for (int i = 0; first && !IsBlank(first->line) && i < kMostSlipsALine; ++i)
            first->line = GuessAtKey(row, first->line, above).value_or(*first).line;
        return first;
    }

    /// Keeps the guesses if the parser then gets past that row.
    bool Try(const std::vector<Guess>& guesses, std::size_t row)
    {
        constexpr std::size_t kMostBytesParsed = 1000000;
        if (m_bytesParsed > kMostBytesParsed)
            return false;
        std::vector<std::string> lines = m_lines;
        for (const Guess& guess : guesses)
            lines[guess.row] = guess.line;
        const std::optional<Place> error = ErrorIn(lines);
        if (error && (std::cmp_less_equal(error->line, row) || error->line == m_error->line))
            return false;

        for (const Guess& guess : guesses)
            AddError(m_diagnostics,
                     {m_file, static_cast<int>(guess.row), static_cast<int>(guess.byte)},
                     guess.slip.cause, guess.slip.mend);
        m_lines = lines;
        m_error = error;
        return true;
    }

    std::optional<Place> ErrorIn(const std::vector<std::string>& lines)
    {
        constexpr std::size_t kMostCopies = 100000;
        const std::string text = TextForParser(lines);
        m_bytesParsed += text.size();
        try
        {
            const std::optional<SyntaxError> error =
                BuildTree(text, std::make_shared<SourceFile>(SourceFile{{}, lines}), kMostCopies)
                    .error;
            return error ? std::optional(error->place) : std::nullopt;
        }
        catch (const InputError&)
        {
            return std::nullopt; // It is no slip, and the loader will meet it again.
        }
    }

    std::size_t BlamedRow() const
    {
        return std::min(static_cast<std::size_t>(m_error->line), m_lines.size() - 1);
    }

    std::size_t RowAbove(std::size_t row) const
    {
        while (row > 0 && IsBlank(m_lines[row - 1]))
            --row;
        return row == 0 ? kNowhere : row - 1;
    }

    const std::shared_ptr<const SourceFile>& m_file;
    std::vector<std::string> m_lines;
    Diagnostics& m_diagnostics;
    std::size_t m_bytesParsed = 0;
    std::optional<Place> m_error;
};

} // namespace

std::string MendTypingSlips(const std::shared_ptr<const SourceFile>& file, Diagnostics& diagnostics)
{
    return SlipMender(file, diagnostics).MendAll();
}

} // namespace ufo
