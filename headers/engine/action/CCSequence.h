#pragma once

#include "engine/action/SSAction.h"

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

namespace ufo {

/// Runs actions one after another. Each starts in the update after the one before it ended.
class CCSequence final : public SSAction
{
public:
    CCSequence(std::unique_ptr<SSAction> first, std::unique_ptr<SSAction> second);

    void Append(std::unique_ptr<SSAction> step);
    std::string_view Name() const override { return "CCSequence"; }

private:
    void Update(float seconds) override;

    std::vector<std::unique_ptr<SSAction>> m_steps;
    std::size_t m_current = 0;
};

} // namespace ufo
