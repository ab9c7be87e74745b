#include "engine/action/SSActionManager.h"

#include "engine/action/ActionLog.h"
#include "engine/platform/system/Prefetch.h"

#include <algorithm>
#include <utility>

namespace ufo {

SSActionManager::SSActionManager() : m_log(std::make_unique<ActionLog>()) {}
SSActionManager::~SSActionManager() = default;

void SSActionManager::RunAction(ObjectId target, std::unique_ptr<SSAction> action,
                                IActionCallback* callback)
{
    action->m_target = target;
    action->m_callback = callback;
    m_waitingAdd.push_back(std::move(action));
    ++m_startedCount;
}

void SSActionManager::CancelActions(ObjectId target)
{
    // Listed first, so that an action which a callback starts for this target is spared.
    std::vector<SSAction*> doomed;
    for (const ActionList* list : {&m_running, &m_waitingAdd})
    {
        for (const auto& action : *list)
        {
            if (action->Target() == target)
                doomed.push_back(action.get());
        }
    }
    for (SSAction* action : doomed)
    {
        action->Cancel();
        Report(*action);
    }
}

void SSActionManager::UpdateActions(float seconds)
{
    m_log->NoteAdded(m_waitingAdd.size());
    for (auto& action : m_waitingAdd)
        m_running.push_back(std::move(action));
    m_waitingAdd.clear();

    for (const auto& action : m_running)
    {
        PrefetchAfter(action);
        action->Advance(seconds);
        if (action->HasEnded())
            Report(*action);
    }
    DeleteEnded();
}

void SSActionManager::Reserve(std::size_t count)
{
    m_waitingAdd.reserve(count);
    m_running.reserve(count);
    m_waitingDelete.reserve(count);
}

/// For speed alone. An action must be in the cache before it can say where its subject is.
inline void SSActionManager::PrefetchAfter(const std::unique_ptr<SSAction>& action) const
{
    if (m_running.size() < kFewestToPrefetch)
        return;
    Prefetch<2>(Ahead(m_running, action, 16).get());
    Prefetch<3>(Ahead(m_running, action, 8)->m_subject);
}

void SSActionManager::Report(SSAction& action)
{
    if (std::exchange(action.m_isReported, true))
        return;
    ++m_endedCount;
    m_waitingDelete.push_back(&action);
    m_log->NoteEnding(action, *action.m_ending);
    if (action.m_callback != nullptr)
        action.m_callback->SSActionEvent(action, *action.m_ending);
}

void SSActionManager::DeleteEnded()
{
    if (m_waitingDelete.empty())
        return;
    // One sweep for them all keeps the others in order.
    const auto isListed = [](const auto& action) { return action->m_isReported; };
    std::erase_if(m_running, isListed);
    std::erase_if(m_waitingAdd, isListed);
    m_waitingDelete.clear();
}

} // namespace ufo
