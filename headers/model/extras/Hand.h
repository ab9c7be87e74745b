#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Random.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ufo {

/// A card in the hand. Two of a kind differ by id.
struct HeldCard
{
    ObjectId id = ObjectId::None;
    std::size_t kind = 0;
    std::size_t key = 0; ///< Its number key, counted from 0. It keeps it, while its slot shifts.
    ObjectId jammedBy = ObjectId::None; ///< It cannot be played while that disk flies.
};

/// The player's cards, each known by its place in the preset's list.
class Hand
{
public:
    explicit Hand(std::vector<std::size_t> deck = {});

    void AddToDeck(std::size_t kind);
    void AddRelic(std::size_t kind) { m_relics.push_back(kind); }
    /// Shuffles the whole deck and deals anew. A card that was drafted last comes first.
    void Deal(std::size_t count, Random& random);
    /// Deals on, while the pile lasts and the hand has room.
    void DealMore(std::size_t count);
    void Spend(std::size_t slot);
    void Jam(std::size_t slot, ObjectId disk) { m_cards[slot].jammedBy = disk; }
    void Discard() { m_cards.clear(); }

    std::span<const HeldCard> Cards() const { return m_cards; }
    /// In the order in which they were gained. None is in the deck.
    std::span<const std::size_t> Relics() const { return m_relics; }
    bool HasPile() const { return !m_pile.empty(); }
    std::span<const std::size_t> Deck() const { return m_deck; }
    std::span<const std::size_t> Drafted() const
    {
        return std::span(m_deck).subspan(m_startingSize);
    }

private:
    std::vector<std::size_t> m_deck;
    std::size_t m_startingSize;
    std::vector<std::size_t> m_pile;
    std::vector<HeldCard> m_cards;
    std::vector<std::size_t> m_relics;
    std::uint32_t m_lastId = 0;
    std::size_t m_nextKey = 0;
};

} // namespace ufo
