#pragma once

#include "engine/action/SSAction.h"

#include <memory>
#include <string_view>
#include <utility>

namespace ufo {

/// Runs two actions side by side, and ends when both have. Nest it for more.
class CCParallel final : public SSAction
{
public:
    CCParallel(std::unique_ptr<SSAction> first, std::unique_ptr<SSAction> second)
        : m_first(std::move(first)), m_second(std::move(second))
    {}

    std::string_view Name() const override { return "CCParallel"; }

private:
    void Update(float seconds) override
    {
        m_first->Advance(seconds);
        m_second->Advance(seconds);
        if (m_first->HasEnded() && m_second->HasEnded())
            Finish();
    }

    std::unique_ptr<SSAction> m_first;
    std::unique_ptr<SSAction> m_second;
};

} // namespace ufo
