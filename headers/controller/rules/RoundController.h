#pragma once

#include "controller/GameContext.h"
#include "controller/IExtras.h"
#include "controller/rules/LaunchController.h"
#include "controller/rules/ScoreController.h"
#include "engine/NonCopyable.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"

#include <optional>

namespace ufo {

/// Leads the game through its rounds and their trials: see GamePhase. A round ends only when the
/// sky is clear, so rounds never mix.
class RoundController final : public IInit, public IUpdate, public IReceiver<GameOver>, NonCopyable
{
public:
    RoundController(const GameContext& game, LaunchController& launches, ScoreController& score)
        : m_game(game), m_launches(launches), m_score(score),
          m_gameOver(game.mail.Subscribe<GameOver>(*this))
    {}

    void Init() override;
    void Update(float seconds) override;

    /// The one way to end a game. Its last letters are still delivered, in one more tick. Only the
    /// first call counts.
    void EndGame(Outcome outcome);
    void Receive(const GameOver& event) override;

    // The rest is for the extras, and a reader of the core can pass over it.
    /// Call it before Init. The extras need this controller, so they are built after it.
    void Connect(IExtras& extras) { m_extras = &extras; }
    void StartTrialByStep();
    // These two take effect at the next update, so every rule of this tick still has its turn.
    void PassByStep() { m_game.state.round.isPassedByStep = true; }
    void EndGameByStep(Outcome outcome);

private:
    void StartRound(int number);
    void EndIntro();
    void RunTrials();
    void PlanTrial();
    void StartTrial();
    void BeginTrial();
    void RunClock();
    void EndRound();
    void AnnounceEnd(bool isPassed);
    std::optional<Outcome> OutcomeOfSteps() const;
    void GoOn();

    GameContext m_game;
    LaunchController& m_launches;
    ScoreController& m_score;
    Subscription m_gameOver;
    IExtras* m_extras = nullptr;

    // Times on the world's clock.
    double m_clearSince = 0;
    std::optional<double> m_nextTrialAt;
    std::optional<double> m_lastTrialAt;
};

} // namespace ufo
