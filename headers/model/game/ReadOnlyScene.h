#pragma once

#include "engine/action/SSActionManager.h"
#include "engine/physics/PhysicsWorld.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/LifeCycleMgr.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/Playfield.h"
#include "model/preset/Preset.h"

namespace ufo {

/// The whole scene, to look at and not to touch. Good for one call: keep ids, never this.
struct ReadOnlyScene
{
    const Preset& preset;
    const GameState& state;
    const Playfield& sky;
    const ObjectPoolManager& pools;
    const SSActionManager& flights;
    const SSActionManager& cardEffects;
    const Mail& mail;
    const LifeCycleMgr& lifeCycle;
    const PhysicsWorld& physics;
    const SSActionManager* scripts = nullptr; ///< The steps of rounds, rules and cards.
};

} // namespace ufo
