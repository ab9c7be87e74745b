#pragma once

#include "controller/GameContext.h"
#include "controller/rules/LaunchController.h"
#include "controller/rules/ScoreController.h"
#include "controller/rules/detail/Magazine.h"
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
        : m_game(game), m_launches(launches), m_score(score), m_magazine(game.state.round),
          m_gameOver(game.mail.Subscribe<GameOver>(*this))
    {}

    void Init() override;
    void Update(float seconds) override;

    /// The one way to end a game. Its last letters are still delivered, in one more tick. Only the
    /// first call counts.
    void EndGame(Outcome outcome);
    void Receive(const GameOver& event) override;

private:
    void StartRound(int number);
    void EndIntro();
    void RunTrials();
    void PlanTrial();
    void StartTrial();
    void Sustain();
    void EndRound();
    void GoOn();

    GameContext m_game;
    LaunchController& m_launches;
    ScoreController& m_score;
    Magazine m_magazine;
    Subscription m_gameOver;

    // Times on the world's clock.
    double m_clearSince = 0;
    std::optional<double> m_nextTrialAt;
    std::optional<double> m_lastTrialAt;
};

} // namespace ufo
