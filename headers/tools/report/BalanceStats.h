#pragma once

#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/game/IMailObserver.h"
#include "model/game/ReadOnlyScene.h"
#include "model/preset/Preset.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace ufo {

/// What became of a set of disks.
struct DiskStats
{
    std::int64_t hit = 0;
    std::int64_t escaped = 0;
    std::int64_t ticksInSight = 0;
    std::int64_t left = 0;   ///< They vanished, or became another kind.
    std::int64_t rammed = 0; ///< Those of the hit that fell to a collision.

    std::int64_t Count() const { return hit + escaped + left; }
    void Add(const DiskStats& more)
    {
        *this = {hit + more.hit, escaped + more.escaped, ticksInSight + more.ticksInSight,
                 left + more.left, rammed + more.rammed};
    }
};

struct RoundStats
{
    int begun = 0;
    int passed = 0;
    DiskStats enemies;
    std::vector<std::int64_t> scores; ///< What each game made in this round.
    std::vector<std::int64_t> hits{};
};

struct CardStats
{
    int drafted = 0;
    int played = 0;
};

/// Counts over many games of one preset, gathered from their letters.
class BalanceStats final : public IMailObserver
{
public:
    explicit BalanceStats(const Preset& preset)
        : kinds(preset.disks.size()), kindScores(kinds.size()), cards(preset.cards.size()),
          m_kindPoints(kinds.size())
    {}

    void Observe(const Mail::Letter& letter, const ReadOnlyScene& scene) override;
    void CloseGame(const GameState& state);
    /// Takes in the closed games of another.
    void Add(const BalanceStats& more);
    DiskStats EnemiesOfAllRounds() const;

    std::map<int, RoundStats> rounds;
    std::vector<DiskStats> kinds;
    std::vector<std::vector<std::int64_t>> kindScores; ///< What each game made of each kind.
    std::vector<CardStats> cards;
    std::vector<std::int64_t> scores; ///< One for each game.
    int completed = 0;
    int cutShort = 0; ///< By the limit on ticks.
    std::int64_t ticks = 0;

private:
    void Add(std::size_t kind, const DiskStats& more, const Preset& preset);

    std::vector<std::int64_t> m_kindPoints; ///< In this game.
    std::map<ObjectId, int> m_ticksAsOtherKinds;
    // The game may have moved on by the time that a round's letters arrive.
    int m_round = 0;
    std::int64_t m_scoreAtStart = 0;
};

/// `part` of `whole`, and 0 of nothing.
double ShareOf(std::int64_t part, std::int64_t whole);

} // namespace ufo
