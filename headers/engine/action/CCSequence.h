#pragma once

#include "engine/action/SSAction.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace ufo {

/// Runs actions one after another. Each starts in the update after the one before it ended.
/// If one ends early, so does the sequence, and the rest never start.
class CCSequence final : public SSAction
{
public:
    CCSequence(std::unique_ptr<SSAction> first, std::unique_ptr<SSAction> second);

    void Append(std::unique_ptr<SSAction> step);

private:
    void Update(float seconds) override;
    void OnEnd(SSActionEventType type) override;

    std::vector<std::unique_ptr<SSAction>> m_steps;
    std::size_t m_current = 0;
};

} // namespace ufo
