#pragma once

#include "controller/GameContext.h"
#include "controller/card/CardController.h"
#include "controller/rules/IRoundListener.h"
#include "controller/rules/RoundController.h"
#include "controller/rules/ScoreController.h"
#include "controller/script/Counters.h"
#include "controller/script/FlightScripts.h"
#include "controller/script/Grips.h"
#include "controller/script/RuleBook.h"
#include "controller/script/RuleEars.h"
#include "controller/script/ScriptRunner.h"

#include <array>
#include <cstddef>

namespace ufo {

/// Runs a preset's steps and rules. It owns their parts, and begins and ends the rules of each
/// round and card. A preset that has none gets no ScriptController.
class ScriptController final : public IUpdate,
                               public IRoundListener,
                               public IActionCallback,
                               public IReceiver<RoundStarted>,
                               public IReceiver<RoundEnded>,
                               public IReceiver<CardPlayed>,
                               NonCopyable
{
public:
    ScriptController(const GameContext& game, ScoreController& score, RoundController& rounds,
                     CardController& cards, StepLimits& limits);

    void Update(float seconds) override;

    void OnTrial() override;
    void OnTimeUp() override;
    bool IsRoundBusy() const override
    {
        return m_isTrialOwed || m_runner.IsRunning(ScriptRunner::kRoundSteps);
    }

    void Receive(const RoundStarted& event) override;
    void Receive(const RoundEnded& event) override;
    void Receive(const CardPlayed& event) override;
    /// A card's seconds have run out.
    void SSActionEvent(SSAction& source, SSActionEventType type) override;

    FlightScripts& Flights() { return m_flights; }
    Grips& AllGrips() { return m_grips; }
    const SSActionManager& Scripts() const { return m_runner; }

private:
    void BeginRelics();
    /// A relic or a route.
    void BeginCard(std::size_t card);
    void ClearSky();

    GameContext m_game;
    Stage m_stage;
    ScriptRunner m_runner{m_stage};
    RuleBook m_rules;
    Counters m_counters{m_game, m_rules};
    FlightScripts m_flights{m_stage};
    RuleEars m_ears{m_game, m_rules};
    Grips m_grips{m_game, m_stage.tools.flight};
    std::array<Subscription, 3> m_subscriptions;

    int m_round = 0; ///< The last whose letter has come.
    bool m_isTrialOwed = false;
    std::size_t m_relicCount = 0;
};

} // namespace ufo
