#include "controller/card/CardController.h"

#include "controller/step/StepTable.h"
#include "engine/ObjectId.h"
#include "engine/math/Random.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/Outlook.h"
#include "model/object/GameObject.h"
#include "model/object/Playfield.h"
#include "model/preset/CardRules.h"
#include "model/preset/Launch.h"
#include "model/preset/StepSpec.h"

#include <algorithm>
#include <limits>

namespace ufo {

CardController::CardController(const GameContext& game, IFlight& flight, DamageController& damage)
    : m_game(game), m_tools{game, flight, damage}, m_unoffered(game.preset.deck.offers),
      m_roundStarted(game.mail.Subscribe<RoundStarted>(*this)),
      m_roundEnded(game.mail.Subscribe<RoundEnded>(*this))
{
    m_tools.found.reserve(kUsualDisks);
    m_effects.Reserve(DeckRules::kLargestHand);
}

void CardController::Play(std::size_t slot, Vec2 point)
{
    GameState& state = m_game.state;
    if (slot >= state.hand.Cards().size())
        return;
    const std::size_t kind = state.hand.Cards()[slot].kind;
    const CardKind& card = m_game.preset.cards[kind];
    if (!state.CanPlay(card) || IsJammed(state.hand.Cards()[slot], m_game.sky))
        return;

    state.round.energy -= card.cost;
    state.hand.Spend(slot);
    m_game.mail.Post(CardPlayed{kind, point});
    for (const StepSpec& spec : card.effects)
    {
        if (spec.type->scope == StepScope::Effect && spec.condition.Holds(state.counters))
            RunEffect(MakeStep({m_tools, spec, kind, point}));
    }
    // No time passes, but the card is in force for a shot that comes before the next tick.
    Update(0);
}

void CardController::Draft(std::optional<std::size_t> offer)
{
    GameState& state = m_game.state;
    if (state.phase != GamePhase::Draft || (offer && *offer >= state.offers.size()))
        return;
    if (state.isChoosingRoute)
        return ChooseRoute(offer.value_or(0));
    if (offer)
    {
        const std::size_t card = state.offers[*offer];
        if (m_game.preset.cards[card].IsRelic())
            state.hand.AddRelic(card);
        else
            state.hand.AddToDeck(card);
        m_game.mail.Post(CardDrafted{card});
    }
    OfferRoutes();
}

void CardController::OfferRoutes()
{
    GameState& state = m_game.state;
    state.offers.clear();
    for (const Pick& route : PlanOf(m_game.preset, state.round.number + 1).rules->routes)
        state.offers.push_back(route.index);
    state.isChoosingRoute = !state.offers.empty();
}

void CardController::ChooseRoute(std::size_t offer)
{
    GameState& state = m_game.state;
    state.route = state.offers[offer];
    m_game.mail.Post(CardDrafted{state.offers[offer]});
    state.isChoosingRoute = false;
    state.offers.clear();
}

void CardController::Update(float seconds)
{
    // With nothing to shoot at, a card neither runs down nor drags out the wait.
    const bool isWaiting = m_effects.RemainActionCount() > 0 && !IsEnemyInSight();
    RunEffects(isWaiting ? 0 : seconds);
    if (isWaiting)
        m_game.state.modifiers.timeScale = 1;
}

bool CardController::IsEnemyInSight() const
{
    return std::ranges::any_of(m_game.sky.Objects(), [this](const GameObject* object) {
        return object->IsEnemy() && m_game.sky.Bounds().Contains(object->Position());
    });
}

void CardController::RunEffects(float seconds)
{
    m_game.state.modifiers = {};
    m_game.state.effects.clear();
    m_effects.UpdateActions(seconds);
}

void CardController::Receive(const RoundStarted& event)
{
    GameState& state = m_game.state;
    const DeckRules& deck = m_game.preset.deck;
    Random random = RandomFor(state.seed, event.round, Purpose::Deal);
    state.hand.Deal(static_cast<std::size_t>(deck.handSize), random);
    state.round.energy = deck.energy;
}

void CardController::Receive(const RoundEnded& event)
{
    // No effect outlasts its round.
    RunEffects(std::numeric_limits<float>::max());
    m_game.state.hand.Discard();
    if (m_game.state.outcome != Outcome::Unfinished)
        return;
    MakeOffers(event.round);
    m_game.state.route.reset();
    if (m_game.state.offers.empty())
        OfferRoutes();
}

const std::vector<Pick>& CardController::Rewards() const
{
    const GameState& state = m_game.state;
    if (state.route && !m_game.preset.cards[*state.route].offers.empty())
        return m_game.preset.cards[*state.route].offers;
    const std::vector<Pick>& ofRound = state.round.plan.rules->offers;
    return ofRound.empty() ? m_game.preset.deck.offers : ofRound;
}

void CardController::MakeOffers(int round)
{
    std::vector<std::size_t>& offers = m_game.state.offers;
    Random random = RandomFor(m_game.state.seed, round, Purpose::Draft);
    m_unoffered = Rewards();
    std::erase_if(m_unoffered, [this](const Pick& card) {
        return card.weight == 0 || IsRoute(m_game.preset, card.index) ||
               std::ranges::count(m_game.state.locked, card.index, &Pick::index) > 0 ||
               std::ranges::count(m_game.state.hand.Relics(), card.index) > 0;
    });
    while (std::ssize(offers) < m_game.preset.deck.draftSize && !m_unoffered.empty())
    {
        offers.push_back(RandomPick(m_unoffered, random));
        std::erase_if(m_unoffered, [&](const Pick& card) { return card.index == offers.back(); });
    }
}

} // namespace ufo
