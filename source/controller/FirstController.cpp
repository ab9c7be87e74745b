#include "controller/FirstController.h"

#include "engine/scene/Singleton.h"
#include "model/game/IGameView.h"
#include "model/replay/GameHash.h"

#include <algorithm>
#include <utility>

namespace ufo {

FirstController::FirstController(GameSetup setup, const SceneOptions& options)
    : m_options(options), m_replay{std::move(setup)}
{
    m_rounds.Connect(*m_extras);
    m_lifeCycle.TimeWith(options.stopwatch);
}

void FirstController::LoadResources()
{
    // The whole tick, in order. Each runs in the phases whose interfaces it implements.
    m_lifeCycle.Add(m_mail, 10);
    m_lifeCycle.Add(m_rounds, 20);
    m_lifeCycle.Add(m_launches, 30);
    m_lifeCycle.Add(m_shots, 40);
    m_lifeCycle.Add(m_motion, 60);
    m_lifeCycle.Add(m_actions, 70);
    m_lifeCycle.Add(m_pools, 80);
    m_lifeCycle.Add(*this, 90);
    m_extras->AddTo(m_lifeCycle);
    m_lifeCycle.InitArrivals();
}

void FirstController::Tick()
{
    if (!IsOver())
        m_lifeCycle.Tick(kTickSeconds);
}

void FirstController::PostTick(float /*seconds*/)
{
    if (++m_state.tick % kTicksPerSecond == 0)
        m_replay.checksums.push_back({m_state.tick, Result().hash});
}

void FirstController::OnGUI()
{
    if (m_options.view != nullptr)
        m_options.view->OnGUI(*this, View());
}

void FirstController::GetHit(const Aim& aim)
{
    Record(CommandKind::Shoot, aim, 0);
    m_shots.Shoot(aim);
}

void FirstController::PlayCard(std::size_t slot, const Aim& aim)
{
    Record(CommandKind::Play, aim, slot);
    m_extras->PlayCard(slot, aim.Point());
}

void FirstController::Draft(std::optional<std::size_t> offer)
{
    Record(offer ? CommandKind::Draft : CommandKind::Skip, {}, offer.value_or(0));
    m_extras->Draft(offer);
}

GameObject& FirstController::SendDisk(const Launch& launch)
{
    GameObject& disk = Singleton<DiskFactory>::Instance().GetDisk(launch);
    m_actions.MoveDisk(disk, m_extras->StepsFor(disk, launch));
    return disk;
}

ReadOnlyScene FirstController::View() const
{
    return {m_preset, m_state,     m_sky,     m_pools,          m_actions,
            m_mail,   m_lifeCycle, m_physics, m_extras->State()};
}

GameResult FirstController::Result() const
{
    return {m_state.tick, m_state.outcome, m_state.round.number, m_state.score,
            HashOf(m_state, m_sky, m_extras->State())};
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
