#pragma once

#include <iostream>
#include <string_view>

namespace ufo {

/// Says of each expectation whether it holds, and gives main its exit code.
class Check
{
public:
    void That(bool holds, std::string_view claim)
    {
        std::cout << (holds ? "  ok    " : "  FAIL  ") << claim << std::endl;
        m_hasFailed = m_hasFailed || !holds;
    }

    int Verdict() const
    {
        std::cout << (m_hasFailed ? "Not solved yet.\n" : "Solved.\n");
        return m_hasFailed ? 1 : 0;
    }

private:
    bool m_hasFailed = false;
};

} // namespace ufo
