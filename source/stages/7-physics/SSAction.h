#pragma once
#include "Model.h"
#include <memory>
#include <vector>

class SSAction;

/// Whoever wants to hear that an action has ended.
class ISSActionCallback {
public:
    virtual ~ISSActionCallback() = default;
    virtual void SSActionEvent(SSAction& source) = 0;
};

/// Something that happens to a disk over time. It is started, and updated until it sets isDone.
class SSAction {
public:
    explicit SSAction(Disk& target) : disk(target) {}
    virtual ~SSAction() = default;
    virtual void Start() {}
    virtual void Update(float seconds) = 0;

    Disk& disk;
    ISSActionCallback* callback = nullptr;
    bool isDone = false;
};

/// Owns the actions, runs them, and tells each one's callback when it has ended.
class SSActionManager {
public:
    /// A callback may call this while m_running is being walked, so a new action waits.
    void RunAction(std::unique_ptr<SSAction> action, ISSActionCallback& callback) {
        action->callback = &callback;
        action->Start();
        m_waiting.push_back(std::move(action));
    }

    void Update(float seconds) {
        for (std::unique_ptr<SSAction>& action : m_waiting)
            m_running.push_back(std::move(action));
        m_waiting.clear();

        for (std::unique_ptr<SSAction>& action : m_running) {
            action->Update(seconds);
            if (action->isDone) {
                action->callback->SSActionEvent(*action);
                action = nullptr;
            }
        }
        std::erase(m_running, nullptr);
    }

private:
    std::vector<std::unique_ptr<SSAction>> m_waiting;
    std::vector<std::unique_ptr<SSAction>> m_running;
};
