#pragma once

#include "engine/ObjectId.h"
#include "engine/Pinned.h"
#include "engine/action/IActionCallback.h"

#include <optional>
#include <string_view>
#include <utility>

namespace ufo {

/// Something that takes time: it is started, updated until it calls Finish, and then deleted.
class SSAction : Pinned
{
public:
    virtual ~SSAction() = default;

    /// Starts the action if this is the first call, and then updates it unless it has ended.
    void Advance(float seconds)
    {
        if (!std::exchange(m_hasStarted, true))
            Start();
        if (!HasEnded())
            Update(seconds);
    }

    bool HasEnded() const { return m_ending.has_value(); }
    ObjectId Target() const { return m_target; }
    const IActionCallback* Callback() const { return m_callback; }
    /// For the inspector.
    virtual std::string_view Name() const = 0;

protected:
    virtual void Start() {}
    virtual void Update(float seconds) = 0;

    /// Ends the action. The first ending is the one that counts.
    void Finish(SSActionEventType type = SSActionEventType::Completed)
    {
        if (!HasEnded())
            m_ending = type;
    }

private:
    friend class SSActionManager;

    IActionCallback* m_callback = nullptr;
    std::optional<SSActionEventType> m_ending;
    ObjectId m_target = ObjectId::None;
    bool m_hasStarted = false;
    bool m_isReported = false;
};

} // namespace ufo
