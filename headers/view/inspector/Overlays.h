#pragma once

#include "engine/spatial/ISpatialIndex.h"
#include "model/game/SceneView.h"
#include "physics/SpatialKind.h"
#include "view/field/Camera.h"
#include "view/gui/Gui.h"

#include <cstddef>
#include <optional>

namespace ufo {

/// What the inspector draws over the field, and the switches for it.
class Overlays
{
public:
    void ShowSwitches(Gui& gui);
    void Paint(Gui& gui, const SceneView& scene, const Camera& camera);

private:
    void PaintIndex(Gui& gui, const SceneView& scene, const Camera& camera);

    bool m_showsShapes = true;
    bool m_showsVelocities = true;
    bool m_showsContacts = true;
    /// It builds an index of its own, so that looking changes nothing in the scene.
    std::optional<SpatialKind> m_index;
    QueryResult m_result;
    std::size_t m_itemCount = 0;
};

} // namespace ufo
