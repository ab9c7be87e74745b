#pragma once

#include "engine/config/Key.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace ufo {

// Helpers that bind the fields of Key.h to enums and vectors.

/// `words` spells the enumerators, in their order.
template <typename Enum>
WordField WordOf(Enum& value, std::span<const std::string_view> words)
{
    return {words, [&value] { return static_cast<std::size_t>(value); },
            [&value](std::size_t index) { value = static_cast<Enum>(index); }};
}

/// An item with an `id` makes its list a named one.
template <typename Item>
constexpr bool kHasId = requires(Item item)
{
    item.id;
};

template <typename Item>
std::function<Ids()> IdsOf(const std::vector<Item>& items)
{
    return [&items] {
        Ids ids(items.size());
        if constexpr (kHasId<Item>)
            std::ranges::transform(items, ids.begin(), &Item::id);
        return ids;
    };
}

template <typename Item, typename KeysOfItem>
ListField ListOf(std::vector<Item>& items, std::size_t maxCount, KeysOfItem keysOf)
{
    const auto reset = [&items](const Ids& ids) {
        items.assign(ids.size(), Item{});
        if constexpr (kHasId<Item>)
        {
            for (std::size_t i = 0; i < ids.size(); ++i)
                items[i].id = ids[i];
        }
    };
    return {kHasId<Item>, maxCount, IdsOf(items), reset,
            [&items, keysOf](std::size_t index) { return keysOf(items[index]); }};
}

} // namespace ufo
