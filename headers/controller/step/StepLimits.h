#pragma once

#include "controller/GameContext.h"
#include "engine/NonCopyable.h"
#include "engine/config/Place.h"
#include "engine/math/Vec2.h"

#include <cstddef>
#include <string>
#include <vector>

namespace ufo {

/// Keeps steps and rules from hanging the game. Past a limit it notes a fault that names the line,
/// lets no further step begin, and the RoundController ends the game.
class StepLimits : NonCopyable
{
public:
    static constexpr std::size_t kMostWorkATick = 100000;
    static constexpr std::size_t kMostHeld = 1000000;
    static constexpr int kLongestChain = 100;
    static constexpr std::size_t kMostEffects = 1000;
    static constexpr std::size_t kMostPiledPairs = 125000;

    explicit StepLimits(const GameContext& game) : m_game(game) {}

    // Each returns whether the game may go on.
    /// For a step that begins, or a rule that is looked at.
    bool AllowWork(const Place& place, std::size_t work = 1);
    /// For a step that looks at every disk.
    bool AllowSearch(const Place& place);
    bool AllowChain(const Place& place, int length);
    bool AllowDisks(const Place& place, std::size_t more);
    bool AllowEffect(const Place& place, std::size_t inForce);

    /// Disks that steps have brought may split later, so this is asked in every tick.
    void RecountDisks();
    /// Steps can drive disks through each other, and Box2D's work grows with the pairs that touch.
    void CheckPiles();
    /// For a step that can put bodies into each other at a stroke. From then on CheckOverlaps
    /// looks.
    void WatchOverlaps(const Place& place) { m_overlapSource = &place; }
    /// Just before Box2D would make a contact of each.
    void CheckOverlaps();

    /// Of the steps in the lists that have begun.
    void NoteHeld(std::size_t count) { m_heldCount += count; }
    void NoteReleased(std::size_t count) { m_heldCount -= count; }
    bool IsStopped() const
    {
        return m_game.state.fault || m_game.state.outcome != Outcome::Unfinished;
    }

private:
    void Stop(const Place& place, const std::string& cause, const std::string& fix);

    GameContext m_game;
    int m_tick = 0;
    std::size_t m_work = 0;
    std::size_t m_heldCount = 0;
    const Place* m_lastSource = nullptr; ///< Of a disk.
    std::vector<Vec2> m_points;
    const Place* m_overlapSource = nullptr;
    std::vector<Box> m_boxes;
};

} // namespace ufo
