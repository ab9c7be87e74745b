#pragma once

#include "engine/action/SSAction.h"

namespace ufo {

/// Does nothing for a while: a pause in a CCSequence.
class CCDelay final : public SSAction
{
public:
    explicit CCDelay(float seconds) : m_secondsLeft(seconds) {}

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
