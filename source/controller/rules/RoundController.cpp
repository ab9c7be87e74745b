#include "controller/rules/RoundController.h"

#include "controller/rules/detail/Magazine.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"

#include <algorithm>
#include <utility>

namespace ufo {

void RoundController::Init()
{
    StartRound(m_game.state.round.number);
}

void RoundController::Update(float seconds)
{
    GameState& state = m_game.state;
    state.worldSeconds += seconds * state.modifiers.timeScale;
    switch (state.phase)
    {
    case GamePhase::Intro:
        if (state.worldSeconds >= m_clearSince)
            EndIntro();
        break;
    case GamePhase::Playing: RunTrials(); break;
    case GamePhase::Ending:
    case GamePhase::Draft: GoOn(); break;
    case GamePhase::Over: break;
    }

    if (const std::optional<Outcome> outcome = OutcomeOfSteps())
    {
        if (state.IsRoundOn())
            AnnounceEnd(outcome == Outcome::Completed);
        EndGame(*outcome);
    }
}

void RoundController::StartRound(int number)
{
    GameState& state = m_game.state;
    state.round = {.number = number,
                   .plan = PlanOf(m_game.preset, number, state.rank),
                   .launchRandom = RandomFor(state.seed, number, Purpose::Launches),
                   .splitRandom = RandomFor(state.seed, number, Purpose::Splits),
                   .retryRandom = RandomFor(state.seed, number, Purpose::Retries),
                   .scoreAtStart = state.score,
                   .firstTick = state.tick};

    const RoundRules& rules = *state.round.plan.rules;
    state.round.sustainSecondsLeft = rules.sustainSeconds;
    m_score.RecordRoundStart();
    m_extras->OnRoundStart();
    ++state.tally.rounds;
    m_game.mail.Post(RoundStarted{number});

    state.phase = rules.introSeconds > 0 ? GamePhase::Intro : GamePhase::Playing;
    m_clearSince = state.worldSeconds + rules.introSeconds;
    PlanTrial();
}

void RoundController::EndIntro()
{
    GameState& state = m_game.state;
    state.phase = GamePhase::Playing;
    if (m_nextTrialAt && state.worldSeconds >= *m_nextTrialAt &&
        state.simulation.StartsTrialAsIntroEnds())
        StartTrial();
}

void RoundController::RunTrials()
{
    const GameState& state = m_game.state;
    const bool isCutShort = state.round.isPassedByStep;
    if (!isCutShort && m_nextTrialAt && state.worldSeconds >= *m_nextTrialAt)
        StartTrial();
    if (!isCutShort && m_nextTrialAt)
        return;

    if (!isCutShort && state.round.sustainSecondsLeft > 0)
        RunClock();
    if (m_launches.DisksLeft() > 0 || m_extras->IsRoundBusy() || OutcomeOfSteps())
        return;

    m_clearSince = state.worldSeconds;
    if (!state.round.isPassedByStep && state.round.trial < state.round.plan.rules->trials)
        PlanTrial();
    else
        EndRound();
}

void RoundController::PlanTrial()
{
    RoundState& round = m_game.state.round;
    const RoundRules& rules = *round.plan.rules;
    double due = m_clearSince + rules.delaySeconds;
    if (m_lastTrialAt)
        due = std::max(due, *m_lastTrialAt + rules.intervalSeconds);

    m_nextTrialAt = due;
    Magazine(m_game.state.round).Refill();
    if (rules.IsSustained())
        m_launches.TopUp(round.plan.Disks(rules.sustain), due);
    else if (!rules.IsScripted())
        m_launches.PlanTrial(due);
    // With no delay the launches are due in this very tick, and must bear the new trial's number.
    if (due <= m_game.state.worldSeconds)
        StartTrial();
}

void RoundController::StartTrial()
{
    m_nextTrialAt.reset();
    m_lastTrialAt = m_game.state.worldSeconds;
    BeginTrial();
}

void RoundController::BeginTrial()
{
    ++m_game.state.round.trial;
    // Again, so that a stray click at an empty sky does not cost a shell of the volley.
    Magazine(m_game.state.round).Refill();
    m_extras->OnTrial();
}

void RoundController::StartTrialByStep()
{
    if (std::exchange(m_game.state.round.hasTrialSteps, true))
        BeginTrial();
    else
        Magazine(m_game.state.round).Refill();
}

void RoundController::RunClock()
{
    GameState& state = m_game.state;
    const RoundRules& rules = *state.round.plan.rules;
    state.round.sustainSecondsLeft =
        static_cast<float>(*m_lastTrialAt + rules.sustainSeconds - state.worldSeconds);
    if (state.round.sustainSecondsLeft > 0)
        return m_launches.TopUp(state.round.plan.Disks(rules.sustain),
                                state.worldSeconds + rules.noticeSeconds);

    m_launches.DropPlanned();
    m_extras->OnTimeUp();
}

void RoundController::EndRound()
{
    const RoundState& round = m_game.state.round;
    const bool isPassed = round.isPassedByStep || round.number <= m_game.preset.graceRounds ||
                          round.hits >= round.plan.Quota();
    AnnounceEnd(isPassed);

    if (!isPassed)
        EndGame(Outcome::Failed);
    else if (round.number >= RoundCount(m_game.preset))
        EndGame(Outcome::Completed);
}

void RoundController::AnnounceEnd(bool isPassed)
{
    GameState& state = m_game.state;
    state.phase = GamePhase::Ending;
    m_game.mail.Post(RoundEnded{state.round.number, state.round.hits, isPassed,
                                isPassed ? m_score.RecordRoundEnd() : 0});
}

void RoundController::EndGameByStep(Outcome outcome)
{
    GameState& state = m_game.state;
    state.outcomeByStep = state.outcomeByStep.value_or(outcome);
}

std::optional<Outcome> RoundController::OutcomeOfSteps() const
{
    return m_game.state.fault ? Outcome::Failed : m_game.state.outcomeByStep;
}

void RoundController::EndGame(Outcome outcome)
{
    GameState& state = m_game.state;
    if (state.outcome != Outcome::Unfinished)
        return;
    state.outcome = outcome;
    state.phase = GamePhase::Ending;
    m_game.mail.Post(GameOver{state.score});
}

void RoundController::Receive(const GameOver& /*event*/)
{
    m_game.state.phase = GamePhase::Over;
}

void RoundController::GoOn()
{
    if (m_game.state.outcome != Outcome::Unfinished || OutcomeOfSteps())
        return;
    // The extras have had the RoundEnded letter by now, and have made their offers.
    if (m_extras->HasOffers())
        m_game.state.phase = GamePhase::Draft;
    else
        StartRound(m_game.state.round.number + 1);
}

} // namespace ufo
