#pragma once

#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "model/game/GameState.h"
#include "model/game/ReadOnlyScene.h"
#include "model/object/GameObject.h"
#include "view/field/Camera.h"
#include "view/field/DiskArt.h"

namespace ufo {

/// Paints what is in the sky: wind, wells, obstacles, disks and the warnings of those to come.
/// It keeps nothing; it is built for one frame.
class FieldPainter
{
public:
    FieldPainter(Gui& gui, const ReadOnlyScene& scene, const Camera& camera, bool isCalm);

    /// What cannot be shot, and so goes behind the HUD and the hand.
    void PaintScenery();
    /// The disks and their warnings, which go in front.
    void PaintTargets();

private:
    void PaintWind();
    void PaintEffects();
    Placement PlacementOf(const GameObject& object) const;
    /// Those in front of the HUD, or those behind it, from the lowest layer up.
    void PaintDisks(bool areInFront);
    void PaintTarget(const GameObject& object);
    void PaintWreck(const GameObject& wreck, const ScriptState& changes);
    void PaintText(const GameObject& disk, const DiskLook& look, const Placement& placement);
    void PaintDetails(const GameObject& disk, const Placement& placement);
    void PaintWarning(const PendingLaunch& pending);

    Gui& m_gui;
    Canvas& m_canvas;
    const ReadOnlyScene& m_scene;
    const Camera& m_camera;
    float m_seconds; ///< For ornaments. It stands still with reduced motion.
};

} // namespace ufo
