#pragma once

#include "view/gui/ViewContext.h"

namespace ufo {

/// The inspector's timeline, and its buttons and keys for moving through time.
class Transport
{
public:
    void OnGUI(const ViewContext& view);

private:
    void ShowTimeline(const ViewContext& view);
    static void ShowButtons(const ViewContext& view);

    /// A jump replays the game, so a drag makes one only when it ends.
    bool m_isDragging = false;
};

} // namespace ufo
