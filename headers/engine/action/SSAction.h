#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/action/IActionCallback.h"

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

/// Something that takes time: it is started, updated until it calls Finish, and then deleted.
/// A subclass needs only Update.
class SSAction : NonCopyable
{
public:
    virtual ~SSAction() = default;

    /// Starts the action now, where it cannot wait for its first Advance.
    void Begin()
    {
        if (!HasEnded() && !std::exchange(m_hasStarted, true))
            Start();
    }

    /// Starts the action if need be, and then updates it unless it has ended.
    void Advance(float seconds)
    {
        Begin();
        if (!HasEnded())
            Update(seconds);
    }

    void Cancel() { Finish(SSActionEventType::Cancelled); }

    /// Lets an action that has ended run again. Its Start must set all that its Update changes.
    void Rewind()
    {
        m_ending.reset();
        m_hasStarted = false;
    }

    bool HasEnded() const { return m_ending.has_value(); }
    ObjectId Target() const { return m_target; }
    const IActionCallback* Callback() const { return m_callback; }
    /// For the inspector. There is no need to override it.
    virtual std::string_view Name() const;

    /// For the inspector: the actions that are running inside this one.
    virtual std::vector<const SSAction*> Children() const { return {}; }

protected:
    virtual void Start() {}
    virtual void Update(float seconds) = 0;
    /// The place to undo Start. It runs once, however the action ends, if it was started. An
    /// action that is still running when its manager dies is only deleted.
    virtual void OnEnd(SSActionEventType /*type*/) {}

    /// Ends the action. The first ending is the one that counts.
    void Finish(SSActionEventType type = SSActionEventType::Completed)
    {
        if (HasEnded())
            return;
        m_ending = type;
        if (m_hasStarted)
            OnEnd(type);
    }

    /// For an action that is made of others: if the child ends early, this one ends the same way.
    void AdvanceChild(SSAction& child, float seconds)
    {
        child.Advance(seconds);
        if (child.HasEnded() && child.m_ending != SSActionEventType::Completed)
            Finish(*child.m_ending);
    }

    /// For speed alone: what Update works on, which the manager then asks for ahead of time.
    void NoteSubject(const void* subject) { m_subject = subject; }

private:
    friend class SSActionManager;

    IActionCallback* m_callback = nullptr;
    const void* m_subject = nullptr;
    std::optional<SSActionEventType> m_ending;
    ObjectId m_target = ObjectId::None;
    bool m_hasStarted = false;
    bool m_isReported = false;
};

} // namespace ufo
