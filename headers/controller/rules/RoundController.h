#pragma once

#include "controller/GameContext.h"
#include "controller/rules/LaunchController.h"
#include "controller/rules/ScoreController.h"
#include "engine/scene/ILifeCycle.h"

#include <optional>

namespace ufo {

/// Leads the game through its rounds and their trials: see GamePhase. A round ends only when the
/// sky is clear, so rounds never mix.
class RoundController final : public IInit, public IUpdate
{
public:
    RoundController(const GameContext& game, LaunchController& launches, ScoreController& score)
        : m_game(game), m_launches(launches), m_score(score)
    {}

    void Init() override;
    void Update(float seconds) override;

private:
    void StartRound(int number);
    void RunTrials();
    void PlanTrial();
    void StartTrial();
    void Sustain();
    void EndRound();
    void GoOn();

    GameContext m_game;
    LaunchController& m_launches;
    ScoreController& m_score;

    // Times on the world's clock.
    double m_clearSince = 0;
    std::optional<double> m_nextTrialAt;
    std::optional<double> m_lastTrialAt;
};

} // namespace ufo
