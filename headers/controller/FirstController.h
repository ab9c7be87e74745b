#pragma once

#include "controller/GameContext.h"
#include "controller/IExtras.h"
#include "controller/flight/CCActionManager.h"
#include "controller/flight/MotionSystem.h"
#include "controller/rules/DamageController.h"
#include "controller/rules/LaunchController.h"
#include "controller/rules/RoundController.h"
#include "controller/rules/ScoreController.h"
#include "controller/rules/ShotController.h"
#include "engine/physics/PhysicsWorld.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/ISceneController.h"
#include "engine/scene/LifeCycleMgr.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "model/object/DiskFactory.h"
#include "model/replay/Replay.h"

#include <cstddef>
#include <memory>
#include <optional>

namespace ufo {

class IGameView;

/// How a scene is run. None of it changes the game's result.
struct SceneOptions
{
    IGameView* view = nullptr; ///< A headless game has none.
    SpatialKind spatial = kDefaultSpatial;
    LifeCycleMgr::Stopwatch stopwatch = nullptr;
};

/// The scene: one game from start to end. It builds the parts, lists the tick, sends the disks up,
/// and records each command before passing it on. The rules live in the other controllers.
class FirstController final : public ISceneController,
                              public IUserAction,
                              public IDiskSender,
                              public IPostTick,
                              NonCopyable
{
public:
    explicit FirstController(GameSetup setup, const SceneOptions& options = {});

    void LoadResources() override;
    void Tick() override;
    void OnGUI() override;

    void GetHit(const Aim& aim) override;
    void PlayCard(std::size_t slot, const Aim& aim) override;
    void Draft(std::optional<std::size_t> offer) override;

    GameObject& SendDisk(const Launch& launch) override;

    ReadOnlyScene View() const;
    bool IsOver() const { return m_state.phase == GamePhase::Over; }
    /// The game so far, with no result.
    const Replay& Recording() const { return m_replay; }
    GameResult Result() const;

private:
    void PostTick(float seconds) override;
    void Record(CommandKind kind, const Aim& aim, std::size_t slot);

    // Each may use those above it, since members die from the bottom up.
    SceneOptions m_options;
    Replay m_replay; ///< Holds the preset.
    const Preset& m_preset = m_replay.setup.preset;
    GameState m_state{m_replay.setup};
    Mail m_mail;
    PhysicsWorld m_physics{{0, -m_preset.world.gravity}};
    ObjectPoolManager m_pools;
    Sky m_sky{m_preset.world.Bounds(), m_options.spatial};
    GameContext m_game{m_preset, m_state, m_sky, m_mail};
    DiskFactory m_factory{m_preset, m_pools, m_physics, m_sky}; ///< Reached as a singleton.
    std::unique_ptr<IFlight> m_flight = MakeFlight(m_game, m_physics);
    ScoreController m_score{m_game};
    DamageController m_damage{m_game, *m_flight, m_score};
    ShotController m_shots{m_game, m_damage, m_score};
    LaunchController m_launches{m_game, *m_flight, *this};
    RoundController m_rounds{m_game, m_launches, m_score};
    std::unique_ptr<IExtras> m_extras =
        MakeExtras(m_replay.setup, {m_game, m_physics, *m_flight, m_score, m_damage, m_rounds});
    CCActionManager m_actions{m_game, *m_flight, m_score};
    MotionSystem m_motion{m_game, *m_flight};
    LifeCycleMgr m_lifeCycle;
};

} // namespace ufo
