#pragma once

#include "engine/math/Box.h"
#include "view/field/Camera.h"
#include "view/gui/ViewContext.h"

namespace ufo {

/// All that the view knows of the inspector: a frame around the game, and an overlay on it.
class IInspector
{
public:
    /// The game shrinks to this while the inspector is open.
    static constexpr Box kGameViewport = Box::At(16, 16, 832, 468);

    virtual ~IInspector() = default;

    /// The panels and controls around the game.
    virtual void OnGUI(const ViewContext& view) = 0;
    /// What happens on the game itself, inside kGameViewport.
    virtual void OnFieldGUI(const ViewContext& view, const Camera& camera) = 0;
};

} // namespace ufo
