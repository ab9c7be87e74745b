#pragma once

#include <cstdint>
#include <cstdio>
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

    explicit Check(std::FILE* results) : m_results(results) {}

    /// Give it a bool. tools/proofs.py turns one that is true into a secret number.
    void Claim(std::uint64_t proof, const Words& /*words*/)
    {
        const std::string note = std::exchange(s_note, {});
        const std::string line = std::to_string(proof) + '\t' + (proof == 0 ? note : "") + '\n';
        std::fputs(line.c_str(), m_results);
        std::fflush(m_results);
    }

private:
    static inline std::string s_note;

    std::FILE* m_results;
};

} // namespace ufo
