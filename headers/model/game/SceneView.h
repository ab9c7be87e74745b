#pragma once

#include "engine/action/SSActionManager.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/LifeCycleMgr.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/Sky.h"
#include "model/preset/Preset.h"
#include "physics/PhysicsWorld.h"

namespace ufo {

/// The whole scene, to look at and not to touch. Good for one call: keep ids, never this.
struct SceneView
{
    const Preset& preset;
    const GameState& state;
    const Sky& sky;
    const ObjectPoolManager& pools;
    const SSActionManager& flights;
    const SSActionManager& cardEffects;
    const Mail& mail;
    const LifeCycleMgr& lifeCycle;
    const PhysicsWorld& physics;
};

} // namespace ufo
