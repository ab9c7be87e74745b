#pragma once

#include "controller/GameContext.h"
#include "model/object/GameObject.h"

#include <cstddef>
#include <cstdint>

namespace ufo {

/// Alone adds to the launches that are waiting, and takes from them. They are planned ahead, which
/// lets the view warn of them. Times are on the world's clock.
class LaunchQueue
{
public:
    explicit LaunchQueue(const GameContext& game) : m_game(game) {}

    void PlanTrial(double dueSeconds);
    void PlanOne(double dueSeconds);
    void Plan(const PendingLaunch& pending) { m_game.state.pending.push_back(pending); }
    std::uint32_t NewSquad() { return ++m_game.state.round.squads; }
    /// The pieces that a destroyed disk splits into.
    void PlanPieces(const GameObject& disk);
    /// The same kind of disk, from a launcher that is drawn anew.
    Launch Elsewhere(const PendingLaunch& pending);
    /// All but those that come out of a disk.
    void DropPlanned();
    void DropAll() { m_game.state.pending.clear(); }

    /// Offers each to `tryToLaunch` in order, and keeps those that it turns down or changes.
    template <typename TryToLaunch>
    void LaunchWhatCan(TryToLaunch tryToLaunch)
    {
        std::size_t kept = 0;
        for (PendingLaunch& next : m_game.state.pending)
        {
            if (!tryToLaunch(next))
                m_game.state.pending[kept++] = next;
        }
        m_game.state.pending.resize(kept);
    }

private:
    GameContext m_game;
};

} // namespace ufo
