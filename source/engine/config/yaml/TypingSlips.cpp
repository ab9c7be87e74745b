#include "engine/config/yaml/TypingSlips.h"

#include "engine/config/yaml/LineSyntax.h"
#include "engine/config/yaml/Lookalikes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>

namespace ufo {

namespace {

/// Walks a file line by line. It knows just enough YAML to tell structure from a user's text.
class SlipMender
{
public:
    SlipMender(std::shared_ptr<const SourceFile> file, Diagnostics& diagnostics)
        : m_file(std::move(file)), m_diagnostics(diagnostics)
    {}

    std::string MendAll()
    {
        std::string text;
        for (m_row = 0; m_row < m_file->lines.size(); ++m_row)
        {
            m_line = m_file->lines[m_row];
            if (IsBlank(m_line) && !ContinuesValue(m_line))
                m_line.clear();
            else if (!ContinuesValue(m_line))
                MendLine();
            else if (m_isValuePlain)
                MendSwallowedKey();
            text += m_line + '\n';
        }
        return text;
    }

private:
    /// Lines that stand deeper than a key with a value carry on that value, and are left alone.
    bool ContinuesValue(std::string_view line) const
    {
        return m_valueIndent != kNowhere && line.find_first_not_of(' ') > m_valueIndent;
    }

    void MendLine()
    {
        const std::size_t indent = m_line.find_first_not_of(' ');
        const std::size_t keyStart = MendIndentation();
        if (keyStart == indent)
            MendMissingColon(keyStart);
        const std::size_t valueStart = MendKey(keyStart);
        const std::string_view value = std::string_view(m_line).substr(valueStart);
        const bool opensBlock =
            IsBlank(value) || (value.starts_with('&') &&
                               IsBlank(value.substr(std::min(value.find(' '), value.size()))));

        // A value belongs to the key or the dash on its line, or else to the line above.
        if (valueStart != keyStart)
            m_ownerIndent = keyStart;
        else if (keyStart != indent)
            m_ownerIndent = indent;
        m_nextIndent = keyStart + (opensBlock ? 2 : 0);
        m_valueIndent = opensBlock || m_openBrackets > 0 ? kNowhere : m_ownerIndent;
        m_isValuePlain = value.find_first_of("\"'[{|>&!") != 0;
        if (m_openBrackets > 0)
            m_openBrackets += BracketBalance(m_line);
        else if (!opensBlock)
            MendValue(valueStart);
    }

    /// yaml-cpp would run a bare word on into the next line, and blame that one.
    void MendMissingColon(std::size_t start)
    {
        const std::string_view next = NextContentLine();
        const bool isBare =
            IsWordStart(m_line[start]) && !HasColon(m_line.substr(0, m_line.find(" #")));
        const bool standsAmongKeys =
            m_valueIndent != kNowhere || (HasColon(next) && next.find_first_not_of(' ') >= start);
        if (!isBare || !standsAmongKeys || m_openBrackets > 0)
            return;
        const std::size_t end = std::min(m_line.find_first_of(" =", start), m_line.size());
        Report(end, {"a colon is missing after this key", "write 'key: value'"});
        m_line.replace(end, m_line.find_first_not_of(" =", end) - end, ": ");
    }

    /// Without its ": ", a key that stands too deep would pass for more of the text above.
    void MendSwallowedKey()
    {
        const std::size_t start = m_line.find_first_not_of(' ');
        const std::string_view rest = std::string_view(m_line).substr(
            std::min(m_line.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start), m_line.size()));
        if (IsBlank(m_line) || !IsWordStart(m_line[start]) ||
            !(rest.starts_with("：") || (rest.starts_with(':') && !rest.starts_with(":/"))))
            return;
        Report(start, {"this key stands deeper than the one above, which has a value already",
                       "line the two up, and follow each with ': '"});
        m_line.clear();
    }

    /// Returns where the line's content starts, after any list dashes.
    std::size_t MendIndentation()
    {
        std::size_t at = m_line.find_first_not_of(' ');
        if (m_line[at] == '\t' && m_openBrackets == 0)
        {
            Report(at, {"a tab is used for indentation", "indent with spaces"});
            m_line.replace(0, m_line.find_first_not_of(" \t"), m_nextIndent, ' ');
        }
        for (at = 0; at < m_line.size();)
        {
            const std::string_view rest = std::string_view(m_line).substr(at);
            const Lookalike* slip = LookalikeAt(rest);
            if (rest.starts_with(' ') || rest.starts_with('\t') || rest.starts_with("- ") ||
                rest == "-")
                ++at;
            else if (slip != nullptr && std::string_view(" -#").find(slip->meant[0]) != kNowhere)
                Replace(at, *slip);
            else if (rest.size() > 1 && rest[0] == '-' &&
                     (rest[1] == '{' || (rest[1] >= 'a' && rest[1] <= 'z')))
                InsertSpace(at, "dash");
            else
                break;
        }
        return at;
    }

    /// Returns where the value starts, which is `start` on a line with no key.
    std::size_t MendKey(std::size_t start)
    {
        const std::size_t plainEnd = m_line.find_first_of(" :\"'[{#&*", start);
        const std::size_t wideColon = m_line.find("：", start);
        const std::size_t afterSpaces =
            m_line.find_first_not_of(' ', std::min(plainEnd, m_line.size()));
        if (wideColon != kNowhere && wideColon <= afterSpaces)
            Replace(wideColon, *LookalikeAt("："));

        const bool isQuoted =
            start < m_line.size() && (m_line[start] == '"' || m_line[start] == '\'');
        const std::size_t colon =
            m_line.find_first_of(":[{#", isQuoted ? QuoteEnd(m_line, start) : start);
        if (colon == kNowhere || m_line[colon] != ':')
            return start;
        if (colon + 1 < m_line.size() && m_line[colon + 1] != ' ' && m_line[colon + 1] != '\t')
        {
            if (m_line.find(' ', start) < colon ||
                m_line.find(": ", colon) < m_line.find_first_of("{[\"#", colon))
                return start;
            const Lookalike* slip = LookalikeAt(std::string_view(m_line).substr(colon + 1));
            if (slip != nullptr && slip->meant[0] == ' ')
                Replace(colon + 1, *slip);
            else
                InsertSpace(colon, "colon");
        }
        return std::min(m_line.find_first_not_of(" \t", colon + 1), m_line.size());
    }

    void MendValue(std::size_t start)
    {
        const char first = m_line[start];
        const std::string_view nextLine = NextContentLine();
        const bool goesOn = !nextLine.empty() && ContinuesValue(nextLine);
        if ((first == '"' || first == '\'') && QuoteEnd(m_line, start) == kNowhere && !goesOn)
        {
            Report(start,
                   {"this quote is never closed", fmt::format("end the text with {}", first)});
            m_line += first;
        }
        else if ((first == '[' || first == '{') && !goesOn && BracketBalance(m_line) > 0)
        {
            MendBrackets(start, nextLine);
        }
    }

    void MendBrackets(std::size_t start, std::string_view nextLine)
    {
        // A line that ends as this one does means to go on.
        const bool goesOn =
            std::string_view(",[{").find(m_line[m_line.find_last_not_of(' ')]) != kNowhere ||
            nextLine.find_first_of("]}") == nextLine.find_first_not_of(' ');
        if (goesOn && !nextLine.empty())
        {
            m_openBrackets = BracketBalance(m_line);
            return;
        }
        const char closer = m_line[start] == '[' ? ']' : '}';
        if (const auto slip = SlipIn(m_line.substr(start)))
            Report(start, *slip);
        else
            Report(start, {fmt::format("this '{}' is never closed", m_line[start]),
                           fmt::format("add '{}'", closer)});
        m_line.insert(std::min(m_line.find(" #", start), m_line.size()), 1, closer);
    }

    std::string_view NextContentLine() const
    {
        std::size_t row = m_row + 1;
        while (row < m_file->lines.size() && IsBlank(m_file->lines[row]))
            ++row;
        return row < m_file->lines.size() ? m_file->lines[row] : std::string_view();
    }

    void Replace(std::size_t at, const Lookalike& slip)
    {
        Report(at, Explain(slip));
        m_line.replace(at, slip.typed.size(), slip.meant);
    }

    void InsertSpace(std::size_t at, std::string_view after)
    {
        Report(at, {fmt::format("a space is missing after the {}", after),
                    fmt::format("write '{} ' with a space", m_line[at])});
        m_line.insert(at + 1, " ");
    }

    void Report(std::size_t at, const Slip& slip)
    {
        // One for a line is enough: an indentation of four odd spaces is one slip.
        if (std::exchange(m_reportedRow, m_row) != m_row)
            AddError(m_diagnostics, {m_file, static_cast<int>(m_row), static_cast<int>(at)},
                     slip.cause, slip.mend);
    }

    std::shared_ptr<const SourceFile> m_file;
    Diagnostics& m_diagnostics;
    std::size_t m_row = 0;
    std::size_t m_reportedRow = kNowhere;
    std::string m_line;
    std::size_t m_ownerIndent = kNowhere;
    std::size_t m_valueIndent = kNowhere; ///< The owner's, while its value may go on.
    bool m_isValuePlain = false;
    std::size_t m_nextIndent = 0; ///< A good guess at what a tab was meant for.
    int m_openBrackets = 0;
};

} // namespace

std::string MendTypingSlips(const std::shared_ptr<const SourceFile>& file, Diagnostics& diagnostics)
{
    return SlipMender(file, diagnostics).MendAll();
}

} // namespace ufo
