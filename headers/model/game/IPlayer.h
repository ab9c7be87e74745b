#pragma once

#include "model/game/IUserAction.h"
#include "model/game/SceneView.h"

namespace ufo {

/// A player that is not a person: a bot, or a recording. It acts before each tick.
class IPlayer
{
public:
    virtual ~IPlayer() = default;

    virtual void Act(IUserAction& action, const SceneView& scene) = 0;
};

} // namespace ufo
