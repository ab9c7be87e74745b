#pragma once

#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"

namespace ufo {

/// The V of MVC, as the scene knows it: something that is shown the game and may issue commands.
class IGameView
{
public:
    virtual ~IGameView() = default;

    virtual void OnGUI(IUserAction& action, const ReadOnlyScene& scene) = 0;
};

} // namespace ufo
