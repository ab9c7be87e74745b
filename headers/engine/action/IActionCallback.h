#pragma once

#include <string_view>

namespace ufo {

class SSAction;

/// How an action ended. All but Completed are early endings.
enum class SSActionEventType
{
    Completed,
    Cancelled,   ///< Whoever ran it has called it off.
    Interrupted, ///< Something happened to its target.
    Expired      ///< It ran out of time, or of room.
};

/// Hears of the end of an action, exactly once, unless the manager dies first. It may start and
/// cancel actions.
class IActionCallback
{
public:
    virtual ~IActionCallback() = default;

    virtual void SSActionEvent(SSAction& source, SSActionEventType type) = 0;

    /// For the inspector. There is no need to override it.
    virtual std::string_view CallbackName() const;
};

} // namespace ufo
