#pragma once

#include "controller/GameContext.h"
#include "controller/TickCounter.h"
#include "controller/card/CardController.h"
#include "controller/flight/CCActionManager.h"
#include "controller/flight/IFlight.h"
#include "controller/flight/MotionSystem.h"
#include "controller/flight/ObstacleSystem.h"
#include "controller/rules/DamageController.h"
#include "controller/rules/IDiskSender.h"
#include "controller/rules/LaunchController.h"
#include "controller/rules/RoundController.h"
#include "controller/rules/ScoreController.h"
#include "controller/rules/ShotController.h"
#include "controller/script/ScriptController.h"
#include "controller/step/StepLimits.h"
#include "engine/NonCopyable.h"
#include "engine/physics/PhysicsWorld.h"
#include "engine/physics/SpatialKind.h"
#include "engine/platform/system/Trigonometry.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/ISceneController.h"
#include "engine/scene/LifeCycleMgr.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/IGameView.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "model/object/DiskFactory.h"
#include "model/object/Playfield.h"
#include "model/replay/Replay.h"

#include <cstddef>
#include <memory>
#include <optional>

namespace ufo {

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

    ReadOnlyScene View() const { return m_readOnly; }
    bool IsOver() const { return m_state.phase == GamePhase::Over; }
    /// The game so far, with no result.
    const Replay& Recording() const { return m_replay; }
    GameResult Result() const;

private:
    void Record(CommandKind kind, const Aim& aim, std::size_t slot);

    // Each may use those above it, since members die from the bottom up.
    Replay m_replay; ///< Holds the preset.
    TrigonometryScope m_trigonometry;
    GameState m_state;
    Mail m_mail;
    PhysicsWorld m_physics;
    ObjectPoolManager m_pools;
    Playfield m_sky;
    GameContext m_game;
    DiskFactory m_factory; ///< Owned here, and reached as a singleton.
    std::unique_ptr<IFlight> m_flight;
    ScoreController m_score;
    DamageController m_damage;
    StepLimits m_limits{m_game};
    CCActionManager m_actions;
    ShotController m_shots;
    LaunchController m_launches;
    RoundController m_rounds;
    CardController m_cards;
    ObstacleSystem m_obstacles;
    std::optional<ScriptController> m_scripts;
    MotionSystem m_motion;
    TickCounter m_ticks;
    LifeCycleMgr m_lifeCycle;
    ReadOnlyScene m_readOnly;
    IGameView* m_view;
};

} // namespace ufo
