#pragma once

#include <iostream>
#include <string>
#include <string_view>
#include <utility>

namespace ufo {

/// Says of each expectation whether it holds.
class Check
{
public:
    /// tools/verdict.py reads these from the check's source. So give each as one plain string, and
    /// make each claim once, in the order of the file.
    struct Words
    {
        std::string_view english;
        std::string_view chinese;
    };

    /// Tells the student what was seen, beside the next claim if that fails.
    static void Note(const Words& label, const std::string& seen)
    {
        if (s_note.empty())
            s_note = std::string(label.english) + '\t' + std::string(label.chinese) + '\t' + seen;
    }

    explicit Check(std::ostream& results = std::cout) : m_results(results) {}

    void Claim(bool holds, const Words& words)
    {
        const std::string note = std::exchange(s_note, {});
        That(holds, holds ? std::string(words.english) : '\t' + note);
    }

    // The exercise files of release 1.0 call these two.
    void That(bool holds, std::string_view claim)
    {
        m_results << (holds ? "  ok    " : "  FAIL  ") << claim << std::endl;
        m_hasFailed = m_hasFailed || !holds;
    }
    int Verdict() const
    {
        m_results << (m_hasFailed ? "Not solved yet.\n" : "Solved.\n");
        return m_hasFailed ? 1 : 0;
    }

private:
    static inline std::string s_note;

    std::ostream& m_results;
    bool m_hasFailed = false;
};

} // namespace ufo
