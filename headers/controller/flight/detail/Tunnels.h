#pragma once

#include "controller/flight/IFlight.h"
#include "model/object/Sky.h"

namespace ufo {

/// Takes each disk that has leapt through an obstacle in this tick back to where it struck. Box2D
/// sees to that itself, but not in a large crowd.
void UndoTunnels(Sky& sky, IFlight& flight);

} // namespace ufo
