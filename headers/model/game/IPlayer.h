#pragma once

#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"

namespace ufo {

/// A player that is not a person: a bot, or a recording. It acts before each tick.
class IPlayer
{
public:
    virtual ~IPlayer() = default;

    virtual void Act(IUserAction& action, const ReadOnlyScene& scene) = 0;
};

} // namespace ufo
