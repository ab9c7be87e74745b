#pragma once

#include "engine/gui/Gui.h"
#include "engine/physics/SpatialKind.h"
#include "engine/spatial/ISpatialIndex.h"
#include "model/game/ReadOnlyScene.h"
#include "view/field/Camera.h"

#include <cstddef>
#include <optional>

namespace ufo {

/// What the inspector draws over the field, and the switches for it.
class Overlays
{
public:
    void ShowSwitches(Gui& gui);
    void Paint(Gui& gui, const ReadOnlyScene& scene, const Camera& camera);

private:
    void PaintIndex(Gui& gui, const ReadOnlyScene& scene, const Camera& camera);

    bool m_showsShapes = true;
    bool m_showsVelocities = true;
    bool m_showsContacts = true;
    /// It builds an index of its own, so that looking changes nothing in the scene.
    std::optional<SpatialKind> m_index;
    QueryResult m_result;
    std::size_t m_itemCount = 0;
};

} // namespace ufo
