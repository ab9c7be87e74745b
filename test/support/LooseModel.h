#pragma once

#include "controller/GameContext.h"
#include "engine/physics/PhysicsWorld.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/game/GameSetup.h"
#include "model/object/DiskFactory.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"

namespace ufo {

/// The model of a Gallery with no scene around it. A test adds the controllers that it is about.
struct LooseModel
{
    GameSetup setup{PresetOf(Gallery())};
    GameState state{setup};
    Mail mail;
    PhysicsWorld physics{{}};
    ObjectPoolManager pools;
    Sky sky{setup.preset.world.Bounds(), kDefaultSpatial};
    GameContext game{setup.preset, state, sky, mail};
    DiskFactory factory{setup.preset, pools, physics, sky};
};

} // namespace ufo
