#include "model/preset/CardKeys.h"

#include "engine/config/KeyBinding.h"

#include <cstddef>

namespace ufo {

namespace {

Keys EffectKeys(EffectSpec& spec, EffectCatalogue effects)
{
    const auto choose = [&spec, effects](std::size_t index) {
        spec = {&effects[index], {}};
        for (const EffectKey& key : spec.type->keys)
            spec.values.push_back(key.initial);
    };
    const auto chosen = [&spec, effects] {
        return static_cast<std::size_t>(spec.type - effects.data());
    };
    const auto numbers = [&spec] {
        Keys keys;
        for (const EffectKey& key : spec.type->keys)
            keys.push_back(
                {key.name, NumberField{&spec.values[keys.size()], key.limits}, key.help});
        return keys;
    };
    VariantField field{{}, chosen, choose, numbers};
    for (const EffectType& type : effects)
        field.options.push_back({type.name, type.help});
    return {Key{"effect", field, "What happens. Its numbers stand beside it."}.Required()};
}

} // namespace

Keys CardKeys(CardKind& card, EffectCatalogue effects)
{
    constexpr std::size_t kMostEffects = 8;
    const auto effectKeys = [effects](EffectSpec& spec) { return EffectKeys(spec, effects); };
    return {
        Key{"name", LocalTextField{&card.name}, "The card's title."}.Required(),
        {"text", LocalTextField{&card.text}, "What it does, in the player's words."},
        {"icon", WordOf(card.icon, kIconNames), "Its picture."},
        {"type", WordOf(card.type, kCardTypeNames), "Sets its colour."},
        {"cost", NumberField{&card.cost, Whole(0, 9)}, "Energy to play it."},
        Key{"effects", ListOf(card.effects, kMostEffects, effectKeys),
            "They all begin when the card is played."}
            .Required(),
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
