#pragma once

#include "engine/ObjectId.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

namespace ufo {

/// What an SSActionManager remembers for the inspector. No action depends on it.
class ActionLog
{
public:
    struct Ending
    {
        std::string_view action;
        std::string_view callback;
        ObjectId target = ObjectId::None;
        SSActionEventType type = SSActionEventType::Completed;
    };

    void NoteAdded(std::size_t count) { m_lastAddedCount = count; }
    void NoteEnding(const SSAction& action, SSActionEventType type);

    /// How many left the waiting list at the last update.
    std::size_t LastAddedCount() const { return m_lastAddedCount; }
    /// The latest few, the newest first.
    std::span<const Ending> RecentEndings() const { return {m_endings.data(), m_endingCount}; }

private:
    std::array<Ending, 8> m_endings;
    std::size_t m_endingCount = 0;
    std::size_t m_lastAddedCount = 0;
};

} // namespace ufo
