#pragma once

#include "engine/action/SSActionManager.h"
#include "engine/physics/PhysicsWorld.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/LifeCycleMgr.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/Sky.h"
#include "model/preset/Preset.h"

namespace ufo {

struct ExtrasState;

/// The whole scene, to look at and not to touch. Good for one call: keep ids, never this.
struct ReadOnlyScene
{
    const Preset& preset;
    const GameState& state;
    const Sky& sky;
    const ObjectPoolManager& pools;
    const SSActionManager& actions; ///< One for each disk.
    const Mail& mail;
    const LifeCycleMgr& lifeCycle;
    const PhysicsWorld& physics;
    const ExtrasState& extras; ///< Cards, steps and rules.
};

} // namespace ufo
