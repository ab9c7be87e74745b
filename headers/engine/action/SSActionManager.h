#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace ufo {

class ActionLog;

/// Owns and runs actions. A callback may start or cancel actions in the middle of an update, so
/// new ones wait in one list and ended ones are noted in another, until the loop is over.
/// Actions that are left when the manager dies are deleted with no callback.
class SSActionManager : NonCopyable
{
public:
    using ActionList = std::vector<std::unique_ptr<SSAction>>;

    SSActionManager();
    ~SSActionManager();

    /// The action starts at the next UpdateActions, unless it has begun already.
    void RunAction(ObjectId target, std::unique_ptr<SSAction> action,
                   IActionCallback* callback = nullptr);
    /// Ends each action of the target, waiting or running, and reports it at once as Cancelled.
    void CancelActions(ObjectId target);
    void UpdateActions(float seconds);
    /// Makes room ahead, so that running this many at once allocates only the actions.
    void Reserve(std::size_t count);

    /// The actions that have not ended, those still waiting to be added among them.
    std::size_t RemainActionCount() const { return m_startedCount - m_endedCount; }

    // For the inspector.
    std::size_t StartedCount() const { return m_startedCount; }
    const ActionList& WaitingToAdd() const { return m_waitingAdd; }
    const ActionList& Running() const { return m_running; }
    const ActionLog& Log() const { return *m_log; }

private:
    void PrefetchAfter(const std::unique_ptr<SSAction>& action) const;
    void Report(SSAction& action);
    void DeleteEnded();

    ActionList m_waitingAdd;
    ActionList m_running;
    std::vector<SSAction*> m_waitingDelete;
    std::size_t m_startedCount = 0;
    std::size_t m_endedCount = 0;
    std::unique_ptr<ActionLog> m_log;
};

} // namespace ufo
