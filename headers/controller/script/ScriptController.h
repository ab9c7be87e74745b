#pragma once

#include "controller/card/CardController.h"
#include "controller/extras/ExtrasContext.h"
#include "controller/rules/RoundController.h"
#include "controller/rules/ScoreController.h"
#include "controller/script/Counters.h"
#include "controller/script/DiskScripts.h"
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
                               public IActionCallback,
                               public IReceiver<RoundStarted>,
                               public IReceiver<RoundEnded>,
                               public IReceiver<CardPlayed>,
                               NonCopyable
{
public:
    ScriptController(const ExtrasContext& game, ScoreController& score, RoundController& rounds,
                     CardController& cards, StepLimits& limits);

    void Update(float seconds) override;

    void OnTrial();
    void OnTimeUp();
    bool IsRoundBusy() const
    {
        return m_isTrialOwed || m_runner.IsRunning(ScriptRunner::kRoundSteps);
    }

    void Receive(const RoundStarted& event) override;
    void Receive(const RoundEnded& event) override;
    void Receive(const CardPlayed& event) override;
    /// A card's seconds have run out.
    void SSActionEvent(SSAction& source, SSActionEventType type) override;

    DiskScripts& OfDisks() { return m_ofDisks; }
    Grips& AllGrips() { return m_grips; }
    const SSActionManager& Scripts() const { return m_runner; }

private:
    void BeginRelics();
    /// A relic or a route.
    void BeginCard(std::size_t card);
    void ClearSky();

    ExtrasContext m_game;
    Stage m_stage;
    ScriptRunner m_runner{m_stage};
    RuleBook m_rules;
    Counters m_counters{m_game, m_rules};
    DiskScripts m_ofDisks{m_stage};
    RuleEars m_ears{m_game, m_rules};
    Grips m_grips{m_game, m_stage.tools.flight};
    std::array<Subscription, 3> m_subscriptions;

    int m_round = 0; ///< The last whose letter has come.
    bool m_isTrialOwed = false;
    std::size_t m_relicCount = 0;
};

} // namespace ufo
