#pragma once

#include "engine/action/SSAction.h"

#include <memory>
#include <utility>

namespace ufo {

/// Runs two actions side by side, and ends when both have, or as soon as one ends early. Nest it
/// for more.
class CCParallel final : public SSAction
{
public:
    CCParallel(std::unique_ptr<SSAction> first, std::unique_ptr<SSAction> second)
        : m_first(std::move(first)), m_second(std::move(second))
    {}

private:
    void Update(float seconds) override
    {
        AdvanceChild(*m_first, seconds);
        AdvanceChild(*m_second, seconds);
        if (m_first->HasEnded() && m_second->HasEnded())
            Finish();
    }

    void OnEnd(SSActionEventType /*type*/) override
    {
        m_first->Cancel();
        m_second->Cancel();
    }

    std::unique_ptr<SSAction> m_first;
    std::unique_ptr<SSAction> m_second;
};

} // namespace ufo
