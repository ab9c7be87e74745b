#include "model/extras/Hand.h"

#include "model/preset/CardRules.h"

#include <algorithm>
#include <utility>

namespace ufo {

Hand::Hand(std::vector<std::size_t> deck) : m_deck(std::move(deck)), m_startingSize(m_deck.size())
{
    constexpr std::size_t kUsualDrafts = 64;
    m_deck.reserve(m_startingSize + kUsualDrafts);
    m_pile.reserve(m_deck.capacity());
    m_cards.reserve(DeckRules::kLargestHand);
}

void Hand::AddToDeck(std::size_t kind)
{
    m_deck.push_back(kind);
}

void Hand::Deal(std::size_t count, Random& random)
{
    m_pile = m_deck;
    const std::size_t keptOnTop = Drafted().empty() ? 0 : 1;
    for (std::size_t left = m_pile.size() - keptOnTop; left > 1; --left)
        std::swap(m_pile[left - 1], m_pile[random.Index(left)]);
    Discard();
    m_nextKey = 0;
    DealMore(count);
}

void Hand::DealMore(std::size_t count)
{
    for (; count > 0 && !m_pile.empty() && m_cards.size() < DeckRules::kLargestHand; --count)
    {
        // A key that was used is given out again only when there is no other.
        while (std::ranges::count(m_cards, m_nextKey % DeckRules::kLargestHand, &HeldCard::key) > 0)
            ++m_nextKey;
        m_cards.push_back(
            {ObjectId{++m_lastId}, m_pile.back(), m_nextKey++ % DeckRules::kLargestHand});
        m_pile.pop_back();
    }
}

void Hand::Spend(std::size_t slot)
{
    m_cards.erase(m_cards.begin() + static_cast<std::ptrdiff_t>(slot));
}

} // namespace ufo
