#pragma once

#include "model/game/GameState.h"

#include <algorithm>

namespace ufo {

/// The one writer of the player's shells. The gun, the round and a card all go through it.
class Magazine
{
public:
    explicit Magazine(RoundState& round) : m_round(round) {}

    bool IsFull() const { return m_round.shells >= m_round.plan.Shells(); }
    void Refill() { m_round.shells = m_round.plan.Shells(); }
    void LoadOne() { ++m_round.shells; }
    void AddSpares(int count)
    {
        m_round.spareShells = std::min(m_round.spareShells + count, kMostSupplies);
    }
    void Spend()
    {
        if (m_round.plan.Shells() > 0)
            --(m_round.shells > 0 ? m_round.shells : m_round.spareShells);
    }

private:
    RoundState& m_round;
};

} // namespace ufo
