#pragma once

#include "engine/gui/Gui.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "view/IAppAction.h"

namespace ufo {

/// What one pass of OnGUI hands to every screen.
struct ViewContext
{
    Gui& gui;
    IAppAction& app;
    IUserAction& action;
    const ReadOnlyScene& scene;
};

} // namespace ufo
