#include "controller/FirstController.h"

#include "controller/flight/KinematicFlight.h"
#include "controller/flight/PhysicsFlight.h"
#include "engine/scene/Singleton.h"
#include "model/preset/CardRules.h"
#include "model/preset/Preset.h"

#include <algorithm>
#include <utility>

namespace ufo {

namespace {

/// The only place that knows of the two modes.
std::unique_ptr<IFlight> MakeFlight(const GameContext& game, PhysicsWorld& physics)
{
    if (game.preset.world.motion == MotionMode::Kinematic)
        return std::make_unique<KinematicFlight>(game);
    return std::make_unique<PhysicsFlight>(game, physics);
}

} // namespace

FirstController::FirstController(GameSetup setup, const SceneOptions& options)
    : m_replay{std::move(setup)},
      m_trigonometry(m_replay.setup.simulation == kFirstSimulation ? Trigonometry::System
                                                                   : Trigonometry::Portable),
      m_state(m_replay.setup), m_physics({0, -m_replay.setup.preset.world.gravity}),
      m_sky(m_replay.setup.preset.world.Bounds(), options.spatial), m_game{m_replay.setup.preset,
                                                                           m_state, m_sky, m_mail},
      m_factory(m_game.preset, m_pools, m_physics, m_sky), m_flight(MakeFlight(m_game, m_physics)),
      m_score(m_game), m_damage(m_game, *m_flight, m_score), m_actions(m_game, *m_flight, m_score),
      m_shots(m_game, m_damage, m_score), m_launches(m_game, *m_flight, *this),
      m_rounds(m_game, m_launches, m_score), m_cards(m_game, *m_flight, m_damage),
      m_obstacles(m_game, m_physics, *m_flight), m_motion(m_game, *m_flight),
      m_ticks(m_game, m_replay.checksums), m_readOnly{m_game.preset, m_state,     m_sky,
                                                      m_pools,       m_actions,   m_cards.Effects(),
                                                      m_mail,        m_lifeCycle, m_physics},
      m_view(options.view)
{
    m_lifeCycle.TimeWith(options.stopwatch);
    if (IsScripted(m_game.preset))
        m_readOnly.scripts =
            &m_scripts.emplace(m_game, m_score, m_rounds, m_cards, m_limits).Scripts();
}

void FirstController::LoadResources()
{
    // The whole tick, in order. Each runs in the phases whose interfaces it implements.
    m_lifeCycle.Add(m_mail, 10);
    m_lifeCycle.Add(m_rounds, 20);
    m_lifeCycle.Add(m_launches, 30);
    m_lifeCycle.Add(m_shots, 40);
    m_lifeCycle.Add(m_cards, 50);
    m_lifeCycle.Add(m_motion, 60);
    m_lifeCycle.Add(m_actions, 70);
    m_lifeCycle.Add(m_pools, 80);
    m_lifeCycle.Add(m_ticks, 90);
    if (m_scripts)
    {
        m_lifeCycle.Add(*m_scripts, 15);
        m_lifeCycle.Add(m_scripts->Flights(), 35);
        m_lifeCycle.Add(m_scripts->AllGrips(), 55);
    }
    m_lifeCycle.InitArrivals();

    if (m_game.preset.cards.empty() && !m_scripts)
        m_lifeCycle.Remove(m_cards);
}

void FirstController::Tick()
{
    if (!IsOver())
        m_lifeCycle.Tick(kTickSeconds);
}

void FirstController::OnGUI()
{
    if (m_view != nullptr)
        m_view->OnGUI(*this, m_readOnly);
}

void FirstController::GetHit(const Aim& aim)
{
    Record(CommandKind::Shoot, aim, 0);
    m_shots.Shoot(aim);
}

void FirstController::PlayCard(std::size_t slot, const Aim& aim)
{
    Record(CommandKind::Play, aim, slot);
    m_cards.Play(slot, aim.Point());
}

void FirstController::Draft(std::optional<std::size_t> offer)
{
    Record(offer ? CommandKind::Draft : CommandKind::Skip, {}, offer.value_or(0));
    m_cards.Draft(offer);
}

GameObject& FirstController::SendDisk(const Launch& launch)
{
    GameObject& disk = Singleton<DiskFactory>::Instance().GetDisk(launch);
    m_actions.MoveDisk(disk, m_scripts ? m_scripts->Flights().MakeFor(disk) : nullptr);
    return disk;
}

GameResult FirstController::Result() const
{
    return {m_state.tick, m_state.outcome, m_state.round.number, m_state.score,
            HashOf(m_state, m_sky)};
}

void FirstController::Record(CommandKind kind, const Aim& aim, std::size_t slot)
{
    // Every slot past the largest hand means the same: no card.
    const auto recordedSlot =
        static_cast<int>(std::min<std::size_t>(slot, DeckRules::kLargestHand));
    if (!IsOver())
        m_replay.commands.push_back({m_state.tick, kind, aim, recordedSlot});
}

} // namespace ufo
