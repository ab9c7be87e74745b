#pragma once

#include "engine/ObjectId.h"
#include "engine/Pinned.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace ufo {

/// Owns and runs actions. A callback may start or cancel actions in the middle of an update, so
/// new ones wait in one list and ended ones are noted in another, until the loop is over.
/// Actions that are left when the manager dies are deleted with no callback.
class SSActionManager : Pinned
{
public:
    using ActionList = std::vector<std::unique_ptr<SSAction>>;

    /// What is remembered of an ended action, for the inspector.
    struct Ending
    {
        std::string_view action;
        std::string_view callback;
        ObjectId target = ObjectId::None;
        SSActionEventType type = SSActionEventType::Completed;
    };

    /// The action starts at the next UpdateActions.
    void RunAction(ObjectId target, std::unique_ptr<SSAction> action,
                   IActionCallback* callback = nullptr);
    /// Ends each action of the target, waiting or running, and reports it at once as Cancelled.
    void CancelActions(ObjectId target);
    void UpdateActions(float seconds);
    /// Makes room ahead, so that running this many at once allocates only the actions.
    void Reserve(std::size_t count);

    /// The actions that have not ended, those still waiting to be added among them.
    std::size_t RemainActionCount() const { return m_startedCount - m_endedCount; }
    std::size_t StartedCount() const { return m_startedCount; }
    /// How many left the waiting list at the last update.
    std::size_t LastAddedCount() const { return m_lastAddedCount; }
    const ActionList& WaitingToAdd() const { return m_waitingAdd; }
    const ActionList& Running() const { return m_running; }
    /// The latest few, the newest first.
    std::span<const Ending> RecentEndings() const;

private:
    void Report(SSAction& action);
    void DeleteEnded();

    ActionList m_waitingAdd;
    ActionList m_running;
    std::vector<SSAction*> m_waitingDelete;
    std::array<Ending, 8> m_endings;
    std::size_t m_startedCount = 0;
    std::size_t m_endedCount = 0;
    std::size_t m_lastAddedCount = 0;
};

} // namespace ufo
