#pragma once

#include "engine/action/SSAction.h"

#include <string_view>

namespace ufo {

/// Does nothing for a while: a pause in a CCSequence.
class CCDelay final : public SSAction
{
public:
    explicit CCDelay(float seconds) : m_secondsLeft(seconds) {}

    std::string_view Name() const override { return "CCDelay"; }

private:
    void Update(float seconds) override
    {
        m_secondsLeft -= seconds;
        if (m_secondsLeft <= 0)
            Finish();
    }

    float m_secondsLeft;
};

} // namespace ufo
