#include "engine/action/CCSequence.h"

#include <utility>

namespace ufo {

CCSequence::CCSequence(std::unique_ptr<SSAction> first, std::unique_ptr<SSAction> second)
{
    Append(std::move(first));
    Append(std::move(second));
}

void CCSequence::Append(std::unique_ptr<SSAction> step)
{
    m_steps.push_back(std::move(step));
}

void CCSequence::Update(float seconds)
{
    SSAction& step = *m_steps[m_current];
    AdvanceChild(step, seconds);
    if (step.HasEnded() && ++m_current == m_steps.size())
        Finish();
}

void CCSequence::OnEnd(SSActionEventType /*type*/)
{
    for (const auto& step : m_steps)
        step->Cancel();
}

} // namespace ufo
