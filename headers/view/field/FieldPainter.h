#pragma once

#include "engine/gui/Canvas.h"
#include "model/game/GameState.h"
#include "model/game/ReadOnlyScene.h"
#include "model/object/GameObject.h"
#include "view/field/Camera.h"

namespace ufo {

/// Paints what is in the sky: wind, wells, obstacles, disks and the warnings of those to come.
/// It keeps nothing; it is built for one frame.
class FieldPainter
{
public:
    FieldPainter(Canvas& canvas, const ReadOnlyScene& scene, const Camera& camera, bool isCalm);

    /// What cannot be shot, and so goes behind the HUD and the hand.
    void PaintScenery();
    /// The disks and their warnings, which go in front.
    void PaintTargets();

private:
    void PaintWind();
    void PaintEffects();
    Placement PlacementOf(const GameObject& object) const;
    void PaintTarget(const GameObject& object);
    void PaintDetails(const GameObject& disk, const Placement& placement);
    void PaintWarning(const PendingLaunch& pending);

    Canvas& m_canvas;
    const ReadOnlyScene& m_scene;
    const Camera& m_camera;
    float m_seconds; ///< For ornaments. It stands still with reduced motion.
};

} // namespace ufo
