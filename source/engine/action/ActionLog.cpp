#include "engine/action/ActionLog.h"

#include "engine/platform/system/ClassName.h"

#include <algorithm>

namespace ufo {

std::string_view SSAction::Name() const
{
    return ClassNameOf(typeid(*this));
}

std::string_view IActionCallback::CallbackName() const
{
    return ClassNameOf(typeid(*this));
}

void ActionLog::NoteEnding(const SSAction& action, SSActionEventType type)
{
    const IActionCallback* callback = action.Callback();
    std::shift_right(m_endings.begin(), m_endings.end(), 1);
    m_endings.front() = {action.Name(), callback != nullptr ? callback->CallbackName() : "",
                         action.Target(), type};
    m_endingCount = std::min(m_endingCount + 1, m_endings.size());
}

} // namespace ufo
