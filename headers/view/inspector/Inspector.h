#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Box.h"
#include "engine/pool/ObjectPoolManager.h"
#include "view/field/Camera.h"
#include "view/gui/Gui.h"
#include "view/gui/ViewContext.h"
#include "view/inspector/Overlays.h"
#include "view/inspector/Transport.h"

namespace ufo {

/// Shows the engine at work. It shrinks the game into a corner rather than cover any of it, and
/// reads the scene as const, so that looking changes nothing.
class Inspector
{
public:
    static constexpr Box kGameViewport = Box::At(16, 16, 832, 468);

    explicit Inspector(const ObjectPoolManager& viewPools) : m_viewPools(viewPools) {}

    /// The panels and controls around the game.
    void OnGUI(const ViewContext& view);
    /// What happens on the game itself, inside kGameViewport: overlays, and choosing a disk.
    void OnFieldGUI(const ViewContext& view, const Camera& camera);

private:
    enum class Tab
    {
        Tick,
        Pools,
        Actions,
        Letters,
        Object
    };

    void ShowTabs(Gui& gui);
    void PaintPanel(const ViewContext& view) const;

    const ObjectPoolManager& m_viewPools;
    Transport m_transport;
    Overlays m_overlays;
    Tab m_tab = Tab::Tick;
    ObjectId m_chosen = ObjectId::None;
};

} // namespace ufo
