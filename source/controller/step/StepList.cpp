#include "controller/step/StepList.h"

#include "controller/step/EffectStep.h"
#include "controller/step/Script.h"
#include "controller/step/StepLimits.h"
#include "controller/step/StepTable.h"

#include <utility>

namespace ufo {

StepList::StepList(Script& script, std::span<const StepSpec> specs)
    : m_script(script), m_limits(script.Scene().limits), m_specs(specs), m_steps(specs.size())
{
    m_limits.NoteHeld(m_specs.size());
}

StepList::~StepList()
{
    m_limits.NoteReleased(m_specs.size());
}

Step* StepList::Begin(std::size_t index)
{
    const StepSpec& spec = m_specs[index];
    StepTools& tools = m_script.Scene().tools;
    if (!m_limits.AllowWork(spec.mention.place) ||
        !spec.condition.Holds(tools.game.extras.counters))
        return nullptr;

    std::unique_ptr<Step>& step = m_steps[index];
    const StepCall call{tools, spec, m_script.About().card, {}, &m_script};
    if (step != nullptr)
        step->Rewind();
    else if (spec.IsTimedEffect())
        step = std::make_unique<EffectStep>(call);
    else
        step = MakeStep(call);
    m_script.lastBegun = step.get();
    step->Begin();
    return step.get();
}

Step* StepList::Running(std::size_t index) const
{
    Step* step = m_steps[index].get();
    return step != nullptr && !step->HasEnded() ? step : nullptr;
}

bool StepList::RunInOrder(float& seconds)
{
    while (m_current != nullptr || m_next < Size())
    {
        if (m_current == nullptr)
            m_current = Begin(m_next++);
        if (m_current == nullptr && m_limits.IsStopped())
            return false;
        if (m_current == nullptr)
            continue;

        m_current->Advance(seconds);
        if (!m_current->HasEnded())
            return false;
        seconds = std::exchange(m_current, nullptr)->SecondsOver();
    }
    m_next = 0;
    return true;
}

void StepList::Cancel()
{
    for (const auto& step : m_steps)
    {
        if (step != nullptr)
            step->Cancel();
    }
    m_current = nullptr;
    m_next = 0;
}

std::vector<const SSAction*> StepList::AllRunning() const
{
    std::vector<const SSAction*> running;
    for (std::size_t i = 0; i < Size(); ++i)
    {
        if (const Step* step = Running(i))
            running.push_back(step);
    }
    return running;
}

} // namespace ufo
