#include "controller/flight/IFlight.h"

#include "controller/flight/KinematicFlight.h"
#include "controller/flight/PhysicsFlight.h"

namespace ufo {

// The only place that knows of the two modes.
std::unique_ptr<IFlight> MakeFlight(const GameContext& game, PhysicsWorld& physics)
{
    if (game.preset.world.motion == MotionMode::Kinematic)
        return std::make_unique<KinematicFlight>(game);
    return std::make_unique<PhysicsFlight>(game, physics);
}

} // namespace ufo
