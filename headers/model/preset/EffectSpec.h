#pragma once

#include "engine/config/Key.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace ufo {

/// One number that a card effect takes.
struct EffectKey
{
    std::string_view name;
    float initial = 0;
    Limits limits;
    std::string_view help;
};

enum class Aiming
{
    None,
    AtPoint
};

/// What a preset must have, for an effect to do anything.
enum class Need
{
    Nothing,
    Shells,
    Streak,
    Pile ///< More cards than a hand holds.
};

/// What a card effect tells the preset reader about itself.
struct EffectType
{
    std::string_view name;
    std::string_view help;
    std::vector<EffectKey> keys;
    Aiming aiming = Aiming::None;
    const EffectKey* reach = nullptr; ///< The key, if any, that is its radius about the point.
    Need need = Need::Nothing;
};

/// Every effect there is. The controller layer has the list, and hands it to those below.
using EffectCatalogue = std::span<const EffectType>;

/// An effect on a card, with the designer's numbers.
struct EffectSpec
{
    const EffectType* type = nullptr;
    std::vector<float> values; ///< One for each of the type's keys.

    float Number(const EffectKey& key) const
    {
        const auto found = std::ranges::find(type->keys, key.name, &EffectKey::name);
        return values.at(static_cast<std::size_t>(found - type->keys.begin()));
    }

    float ReachMetres() const { return type->reach != nullptr ? Number(*type->reach) : 0; }
    int Count(const EffectKey& key) const { return static_cast<int>(Number(key)); }
};

} // namespace ufo
