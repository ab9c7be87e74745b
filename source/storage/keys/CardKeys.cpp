#include "storage/keys/CardKeys.h"

#include "engine/config/KeyBinding.h"

#include <cstddef>

namespace ufo {

Keys CardKeys(CardKind& card, const ScriptKeys& script)
{
    const Keys unlock{
        {"round", NumberField{&card.unlock.round, Whole(0, 1000000)}, "Reached this round."},
        {"wins", NumberField{&card.unlock.wins, Whole(0, 1000)}, "Won this many times."},
    };
    return {
        Key{"name", LocalTextField{&card.name}, "The card's title."}.Required(),
        {"text", LocalTextField{&card.text}, "What it does, in the player's words."},
        {"icon", WordOf(card.icon, kIconNames), "Its picture."},
        {"type", WordOf(card.type, kCardTypeNames), "Sets its colour."},
        {"cost", NumberField{&card.cost, Whole(0, 9)}, "Energy to play it."},
        script.Effects(card.effects).Required().Unless("rules"),
        script.Rules(card.rules, "They hold from when the card is played."),
        Key{"lasts", NumberOrWordField{{&card.lastsSeconds, {0.1, 600}}, kLastsNames, &card.lasts},
            "How long its rules hold, in seconds or as a word. `run` makes it a relic, which works "
            "from the draft on and is never in the hand."}
            .WrittenIf(card.lasts != CardKind().lasts),
        Key{"unlock", GroupField{unlock},
            "It is in no draft until the player has done this. Bots and daily runs have every "
            "card."}
            .WrittenIf(card.unlock != Unlock()),
    };
}

Keys DeckKeys(DeckRules& deck, const Preset& preset)
{
    return {
        {"start", PickField{&deck.start, "card", IdsOf(preset.cards)},
         "The player's first deck. Name a card twice for two."},
        {"hand", NumberField{&deck.handSize, Whole(1, DeckRules::kLargestHand)},
         "Cards dealt each round. The card drafted last is always among them."},
        {"energy", NumberField{&deck.energy, Whole(0, 99)}, "To spend on cards each round."},
        {"draft", NumberField{&deck.draftSize, Whole(0, 4)},
         "Cards to choose from after each round."},
        {"offers",
         PickField{&deck.offers, "card", IdsOf(preset.cards), PickField::Form::Weighted,
                   PickField::Default::All},
         "The cards that a draft draws from."},
    };
}

} // namespace ufo
