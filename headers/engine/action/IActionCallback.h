#pragma once

#include <string_view>

namespace ufo {

class SSAction;

/// How an action ended. Hit and Escaped are for actions that can end in two ways of their own.
enum class SSActionEventType
{
    Completed,
    Cancelled,
    Hit,
    Escaped
};

/// Hears of the end of an action, exactly once. It may start and cancel actions.
class IActionCallback
{
public:
    virtual ~IActionCallback() = default;

    virtual void SSActionEvent(SSAction& source, SSActionEventType type) = 0;
    /// For the inspector.
    virtual std::string_view CallbackName() const = 0;
};

} // namespace ufo
