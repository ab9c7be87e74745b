#pragma once

#include "model/game/IUserAction.h"
#include "model/game/SceneView.h"
#include "view/IAppAction.h"
#include "view/gui/Gui.h"

namespace ufo {

/// What one pass of OnGUI hands to every screen.
struct ViewContext
{
    Gui& gui;
    IAppAction& app;
    IUserAction& action;
    const SceneView& scene;
};

} // namespace ufo
