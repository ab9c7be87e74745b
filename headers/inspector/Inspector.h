#pragma once

#include "engine/ObjectId.h"
#include "engine/gui/Gui.h"
#include "engine/pool/ObjectPoolManager.h"
#include "inspector/Overlays.h"
#include "inspector/Transport.h"
#include "view/IInspector.h"
#include "view/field/Camera.h"
#include "view/gui/ViewContext.h"

namespace ufo {

/// Shows the engine at work. It shrinks the game into a corner rather than cover any of it, and
/// reads the scene as const, so that looking changes nothing.
class Inspector : public IInspector
{
public:
    explicit Inspector(const ObjectPoolManager& viewPools) : m_viewPools(viewPools) {}

    void OnGUI(const ViewContext& view) override;
    /// Overlays, and choosing a disk.
    void OnFieldGUI(const ViewContext& view, const Camera& camera) override;

private:
    enum class Tab
    {
        Tick,
        Pools,
        Actions,
        Letters,
        Object,
        Steps ///< Only in a preset that has steps or rules.
    };

    void ShowTabs(Gui& gui, const ReadOnlyScene& scene);
    void PaintPathAhead(const ViewContext& view, const Camera& camera) const;
    void PaintPanel(const ViewContext& view) const;

    const ObjectPoolManager& m_viewPools;
    Transport m_transport;
    Overlays m_overlays;
    Tab m_tab = Tab::Tick;
    ObjectId m_chosen = ObjectId::None;
};

} // namespace ufo
