#include "controller/IExtras.h"
#include "controller/card/CardController.h"
#include "controller/extras/BodySystem.h"
#include "controller/extras/ExtrasContext.h"
#include "controller/extras/KnockSystem.h"
#include "controller/extras/ObstacleSystem.h"
#include "controller/script/ScriptController.h"
#include "controller/step/StepLimits.h"
#include "engine/NonCopyable.h"
#include "engine/platform/system/Trigonometry.h"

#include <algorithm>

namespace ufo {

namespace {

/// What stands behind IExtras. It owns the parts, and passes each call to the one concerned.
class Extras final : public IExtras, NonCopyable
{
public:
    Extras(const GameSetup& setup, const CoreParts& core)
        : m_trigonometry(core.game.state.simulation.HasPortableTrigonometry()
                             ? Trigonometry::Portable
                             : Trigonometry::System),
          m_state(setup), m_game{core.game, m_state}, m_cards(m_game, core.flight, core.damage),
          m_obstacles(m_game, core.physics, core.flight), m_bodies(m_game, core.flight, m_limits)
    {
        m_state.cardEffects = &m_cards.Effects();
        if (std::ranges::any_of(setup.preset.disks, &DiskKind::TakesPartInKnocks))
            m_knocks.emplace(m_game, core.flight, core.damage, m_limits);
        if (IsScripted(setup.preset))
            m_state.scripts =
                &m_scripts.emplace(m_game, core.score, core.rounds, m_cards, m_limits).Scripts();
    }

    void AddTo(LifeCycleMgr& lifeCycle) override
    {
        // These fall between the priorities of FirstController::LoadResources.
        if (m_scripts || !m_game.preset.cards.empty())
            lifeCycle.Add(m_cards, 50);
        if (m_scripts || m_bodies.HasDiskToTend())
            lifeCycle.Add(m_bodies, 58);
        if (!m_scripts)
            return;
        lifeCycle.Add(*m_scripts, 15);
        lifeCycle.Add(m_scripts->OfDisks(), 35);
        lifeCycle.Add(m_scripts->AllGrips(), 55);
    }
    std::unique_ptr<SSAction> StepsFor(GameObject& disk, const Launch& launch) override
    {
        return m_scripts ? m_scripts->OfDisks().MakeFor(disk, launch) : nullptr;
    }
    const ExtrasState& State() const override { return m_state; }

    void PlayCard(std::size_t slot, Vec2 point) override { m_cards.Play(slot, point); }
    void Draft(std::optional<std::size_t> offer) override { m_cards.Draft(offer); }

    void OnRoundStart() override
    {
        m_cards.OnRoundStart();
        m_state.countersAtStart = m_state.counters;
    }
    void OnTrial() override
    {
        if (m_scripts)
            m_scripts->OnTrial();
    }
    void OnTimeUp() override
    {
        if (m_scripts)
            m_scripts->OnTimeUp();
    }
    bool IsRoundBusy() const override { return m_scripts && m_scripts->IsRoundBusy(); }
    bool HasOffers() const override { return !m_state.offers.empty(); }

private:
    TrigonometryScope m_trigonometry;
    ExtrasState m_state;
    ExtrasContext m_game;
    StepLimits m_limits{m_game};
    CardController m_cards;
    ObstacleSystem m_obstacles;
    BodySystem m_bodies;
    std::optional<KnockSystem> m_knocks;
    std::optional<ScriptController> m_scripts;
};

} // namespace

std::unique_ptr<IExtras> MakeExtras(const GameSetup& setup, const CoreParts& core)
{
    return std::make_unique<Extras>(setup, core);
}

} // namespace ufo
