#include "controller/script/ScriptController.h"

#include "controller/card/CardEffect.h"
#include "controller/rules/detail/LaunchQueue.h"
#include "model/preset/StepType.h"

#include <memory>
#include <span>
#include <utility>

namespace ufo {

namespace {

/// Runs down with the effects of cards, and shows among them, while a card's rules hold.
class RuleTimer final : public CardEffect
{
public:
    RuleTimer(StepTools& tools, std::size_t card)
        : CardEffect({tools, PlainSpec(), card, {}}, tools.game.preset.cards[card].lastsSeconds)
    {}

private:
    static const StepSpec& PlainSpec()
    {
        static const StepType kType{"rules", {}, {}};
        static const StepSpec kSpec{&kType, {}};
        return kSpec;
    }
};

} // namespace

ScriptController::ScriptController(const ExtrasContext& game, ScoreController& score,
                                   RoundController& rounds, CardController& cards,
                                   StepLimits& limits)
    : m_game(game), m_stage{cards.Tools(), score,   rounds, cards,
                            m_counters,    m_rules, limits, m_grips},
      m_rules(game, m_runner, limits), m_subscriptions{game.mail.Subscribe<RoundStarted>(*this),
                                                       game.mail.Subscribe<RoundEnded>(*this),
                                                       game.mail.Subscribe<CardPlayed>(*this)}
{}

void ScriptController::Update(float seconds)
{
    const GameState& state = m_game.state;
    if (!state.IsRoundOn())
        return;

    m_ears.CheckShells();
    m_runner.UpdateActions(seconds * state.modifiers.timeScale);
    m_stage.limits.RecountDisks();
    m_stage.limits.CheckPiles();
    if (state.round.isPassedByStep)
        ClearSky();
}

void ScriptController::OnTrial()
{
    // With no delay a trial starts in the tick of its round, whose rules must hear of that first.
    const RoundState& round = m_game.state.round;
    m_isTrialOwed = m_round != round.number;
    if (m_isTrialOwed)
        return;

    m_counters.ResetEach(CounterReset::Trial);
    m_rules.Hear({When::Trial});
    if (round.trial == 1 && round.plan.rules->IsScripted())
        m_runner.Run(ScriptRunner::kRoundSteps, round.plan.rules->steps,
                     {.point = m_game.sky.Bounds().Centre()});
}

void ScriptController::OnTimeUp()
{
    m_runner.CancelActions(ScriptRunner::kRoundSteps);
    m_rules.Hear({When::Time});
}

void ScriptController::Receive(const RoundStarted& event)
{
    m_round = event.round;
    m_counters.ResetEach(CounterReset::Round);
    m_counters.ResetEach(CounterReset::Trial);
    m_rules.SetRound(m_game.state.round.plan.rules->rules);
    BeginRelics();
    if (const std::optional<std::size_t> route = m_game.extras.route)
        BeginCard(*route);
    m_rules.Hear({When::Start});
    m_rules.Hear({When::Round});
    if (m_isTrialOwed)
        OnTrial();
}

void ScriptController::Receive(const RoundEnded& /*event*/)
{
    m_runner.CancelActions(ScriptRunner::kRoundSteps);
    m_rules.EndRound();
}

void ScriptController::Receive(const CardPlayed& event)
{
    // The CardController has started the card's effects. Its other steps start here.
    const CardKind& card = m_game.preset.cards[event.card];
    for (const StepSpec& step : card.effects)
    {
        if (!step.IsEffect())
            m_runner.Run(ScriptRunner::kRound, {&step, 1},
                         {.point = event.point, .card = event.card});
    }
    if (!card.rules.empty())
    {
        const ObjectId owner = m_rules.AddCard(event.card, event.point);
        if (!card.lasts)
            m_stage.cards.RunEffect(std::make_unique<RuleTimer>(m_stage.tools, event.card), owner,
                                    this);
        m_rules.Hear({When::Start});
    }
    m_rules.Hear({When::Played, {.subject = event.card}, event.point});
}

void ScriptController::SSActionEvent(SSAction& source, SSActionEventType /*type*/)
{
    m_rules.RemoveCard(source.Target());
}

void ScriptController::BeginRelics()
{
    const std::span<const std::size_t> relics = m_game.extras.hand.Relics();
    for (const std::size_t relic : relics.subspan(std::exchange(m_relicCount, relics.size())))
        BeginCard(relic);
}

void ScriptController::BeginCard(std::size_t card)
{
    const Vec2 middle = m_game.sky.Bounds().Centre();
    const ObjectId owner = m_rules.AddCard(card, middle);
    for (const StepSpec& step : m_game.preset.cards[card].effects)
        m_runner.Run(owner, {&step, 1}, {.point = middle, .card = card});
}

void ScriptController::ClearSky()
{
    m_runner.CancelActions(ScriptRunner::kRoundSteps);
    LaunchQueue(m_game).DropAll();
    for (GameObject* object : m_game.sky.Objects())
    {
        if (!object->IsResident())
            m_stage.tools.damage.Vanish(*object);
    }
}

} // namespace ufo
