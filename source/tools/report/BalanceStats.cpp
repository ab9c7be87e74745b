#include "tools/report/BalanceStats.h"

#include <utility>
#include <variant>

namespace ufo {

void BalanceStats::Observe(const Mail::Letter& letter, const ReadOnlyScene& scene)
{
    const GameEvent& event = letter.event;
    if (const auto* started = std::get_if<RoundStarted>(&event))
    {
        m_round = started->round;
        m_scoreAtStart = scene.state.round.scoreAtStart;
        ++rounds[m_round].begun;
    }
    else if (const auto* ended = std::get_if<RoundEnded>(&event))
    {
        rounds[m_round].passed += ended->isPassed ? 1 : 0;
        rounds[m_round].hits.push_back(ended->hits);
        rounds[m_round].scores.push_back(scene.state.score - m_scoreAtStart);
    }
    else if (const auto* hit = std::get_if<DiskHit>(&event))
    {
        Add(hit->kind, {.hit = 1, .rammed = hit->blow.cause == Cause::Collision ? 1 : 0},
            scene.preset);
        m_kindPoints[hit->kind] = AddPoints(m_kindPoints[hit->kind], hit->points.Total());
    }
    else if (const auto* escaped = std::get_if<DiskEscaped>(&event))
        Add(escaped->kind, {.escaped = 1}, scene.preset);
    else if (const auto* vanished = std::get_if<DiskVanished>(&event))
        Add(vanished->kind, {.left = 1}, scene.preset);
    else if (const auto* changed = std::get_if<DiskChanged>(&event))
    {
        // It counts once as each kind, but once in all for the round.
        const int before = std::exchange(m_ticksAsOtherKinds[changed->id], changed->ticksInSight);
        kinds[changed->oldKind].Add({.ticksInSight = changed->ticksInSight - before, .left = 1});
    }
    else if (const auto* freed = std::get_if<DiskFreed>(&event))
    {
        Add(freed->kind, {.ticksInSight = freed->ticksInSight}, scene.preset);
        if (const auto earlier = m_ticksAsOtherKinds.extract(freed->id))
            kinds[freed->kind].ticksInSight -= earlier.mapped();
    }
    else if (const auto* played = std::get_if<CardPlayed>(&event))
        ++cards[played->card].played;
    else if (const auto* drafted = std::get_if<CardDrafted>(&event))
        ++cards[drafted->card].drafted;
}

void BalanceStats::CloseGame(const GameState& state)
{
    m_ticksAsOtherKinds.clear();
    scores.push_back(state.score);
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        kindScores[kind].push_back(std::exchange(m_kindPoints[kind], 0));
    completed += state.outcome == Outcome::Completed ? 1 : 0;
    cutShort += state.outcome == Outcome::Unfinished ? 1 : 0;
    ticks += state.tick;
}

void BalanceStats::Add(const BalanceStats& more)
{
    const auto append = [](std::vector<std::int64_t>& list, const std::vector<std::int64_t>& rest) {
        list.insert(list.end(), rest.begin(), rest.end());
    };
    for (const auto& [number, theirs] : more.rounds)
    {
        RoundStats& round = rounds[number];
        round.begun += theirs.begun;
        round.passed += theirs.passed;
        round.enemies.Add(theirs.enemies);
        append(round.scores, theirs.scores);
        append(round.hits, theirs.hits);
    }
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
    {
        kinds[kind].Add(more.kinds[kind]);
        append(kindScores[kind], more.kindScores[kind]);
    }
    for (std::size_t card = 0; card < cards.size(); ++card)
    {
        cards[card].drafted += more.cards[card].drafted;
        cards[card].played += more.cards[card].played;
    }
    append(scores, more.scores);
    completed += more.completed;
    cutShort += more.cutShort;
    ticks += more.ticks;
}

void BalanceStats::Add(std::size_t kind, const DiskStats& more, const Preset& preset)
{
    kinds[kind].Add(more);
    if (!preset.disks[kind].IsFriend())
        rounds[m_round].enemies.Add(more);
}

DiskStats BalanceStats::EnemiesOfAllRounds() const
{
    DiskStats enemies;
    for (const auto& [number, round] : rounds)
        enemies.Add(round.enemies);
    return enemies;
}

double ShareOf(std::int64_t part, std::int64_t whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace ufo
