#include "controller/card/CardController.h"

#include "controller/step/StepTable.h"
#include "engine/ObjectId.h"
#include "engine/math/Random.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/Outlook.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"
#include "model/preset/CardRules.h"
#include "model/preset/Launch.h"
#include "model/preset/StepSpec.h"

#include <algorithm>
#include <limits>

namespace ufo {

CardController::CardController(const ExtrasContext& game, IFlight& flight, DamageController& damage)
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
    if (slot >= m_game.extras.hand.Cards().size())
        return;
    const std::size_t kind = m_game.extras.hand.Cards()[slot].kind;
    const CardKind& card = m_game.preset.cards[kind];
    if (!m_game.extras.CanPlay(card, state) ||
        IsJammed(m_game.extras.hand.Cards()[slot], m_game.sky))
        return;

    m_game.extras.energy -= card.cost;
    m_game.extras.hand.Spend(slot);
    m_game.mail.Post(CardPlayed{kind, point});
    for (const StepSpec& spec : card.effects)
    {
        if (spec.IsEffect() && spec.condition.Holds(m_game.extras.counters))
            RunEffect(MakeStep({m_tools, spec, kind, point}));
    }
    // No time passes, but the card is in force for a shot that comes before the next tick.
    Update(0);
}

void CardController::Draft(std::optional<std::size_t> offer)
{
    GameState& state = m_game.state;
    if (state.phase != GamePhase::Draft || (offer && *offer >= m_game.extras.offers.size()))
        return;
    if (m_game.extras.isChoosingRoute)
        return ChooseRoute(offer.value_or(0));
    if (offer)
    {
        const std::size_t card = m_game.extras.offers[*offer];
        if (m_game.preset.cards[card].IsRelic())
            m_game.extras.hand.AddRelic(card);
        else
            m_game.extras.hand.AddToDeck(card);
        m_game.mail.Post(CardDrafted{card});
    }
    OfferRoutes();
}

void CardController::OfferRoutes()
{
    GameState& state = m_game.state;
    m_game.extras.offers.clear();
    for (const Pick& route : PlanOf(m_game.preset, state.round.number + 1).rules->routes)
        m_game.extras.offers.push_back(route.index);
    m_game.extras.isChoosingRoute = !m_game.extras.offers.empty();
}

void CardController::ChooseRoute(std::size_t offer)
{
    m_game.extras.route = m_game.extras.offers[offer];
    m_game.mail.Post(CardDrafted{m_game.extras.offers[offer]});
    m_game.extras.isChoosingRoute = false;
    m_game.extras.offers.clear();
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
    m_game.extras.effects.clear();
    m_effects.UpdateActions(seconds);
}

void CardController::Receive(const RoundStarted& event)
{
    GameState& state = m_game.state;
    const DeckRules& deck = m_game.preset.deck;
    Random random = RandomFor(state.seed, event.round, Purpose::Deal);
    m_game.extras.hand.Deal(static_cast<std::size_t>(deck.handSize), random);
    m_game.extras.energy = deck.energy;
}

void CardController::Receive(const RoundEnded& event)
{
    // No effect outlasts its round.
    RunEffects(std::numeric_limits<float>::max());
    m_game.extras.hand.Discard();
    if (m_game.state.outcome != Outcome::Unfinished)
        return;
    MakeOffers(event.round);
    m_game.extras.route.reset();
    if (m_game.extras.offers.empty())
        OfferRoutes();
}

const std::vector<Pick>& CardController::Rewards() const
{
    const GameState& state = m_game.state;
    if (m_game.extras.route && !m_game.preset.cards[*m_game.extras.route].offers.empty())
        return m_game.preset.cards[*m_game.extras.route].offers;
    const std::vector<Pick>& ofRound = state.round.plan.rules->offers;
    return ofRound.empty() ? m_game.preset.deck.offers : ofRound;
}

void CardController::MakeOffers(int round)
{
    std::vector<std::size_t>& offers = m_game.extras.offers;
    Random random = RandomFor(m_game.state.seed, round, Purpose::Draft);
    m_unoffered = Rewards();
    std::erase_if(m_unoffered, [this](const Pick& card) {
        return card.weight == 0 || IsRoute(m_game.preset, card.index) ||
               std::ranges::count(m_game.extras.locked, card.index, &Pick::index) > 0 ||
               std::ranges::count(m_game.extras.hand.Relics(), card.index) > 0;
    });
    while (std::ssize(offers) < m_game.preset.deck.draftSize && !m_unoffered.empty())
    {
        offers.push_back(RandomPick(m_unoffered, random));
        std::erase_if(m_unoffered, [&](const Pick& card) { return card.index == offers.back(); });
    }
}

} // namespace ufo
