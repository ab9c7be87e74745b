#include "model/Profile.h"

#include <algorithm>
#include <utility>

namespace ufo {

bool ScoreTable::Add(const Run& run)
{
    const bool isRecord = run.score > best;
    best = std::max(best, run.score);
    isBestAssisted = isRecord ? run.isAssisted : isBestAssisted;
    if (recent.size() == kRecentRuns)
        recent.erase(recent.begin());
    recent.push_back(run);
    return isRecord;
}

void Progress::Add(const Run& run, bool isWon)
{
    round = std::max(round, run.round);
    wins = std::min(wins + int{isWon}, kMost);
    if (isWon && run.rank == openRank)
        ++openRank;
}

Progress Profile::ProgressIn(const std::string& id) const
{
    const auto found = std::ranges::find(progress, id, &Progress::id);
    return found != progress.end() ? *found : Progress{id};
}

void Profile::AddProgress(const std::string& id, const Run& run, bool isWon)
{
    const auto found = std::ranges::find(progress, id, &Progress::id);
    (found != progress.end() ? *found : progress.emplace_back(Progress{id})).Add(run, isWon);
}

const ScoreTable* Profile::Find(std::string_view id) const
{
    const auto found = std::ranges::find(scores, id, &ScoreTable::id);
    return found == scores.end() ? nullptr : &*found;
}

ScoreTable& Profile::TableFor(const std::string& id)
{
    const auto found = std::ranges::find(scores, id, &ScoreTable::id);
    return found != scores.end() ? *found : scores.emplace_back(ScoreTable{id, 0, {}});
}

bool Profile::MoveTable(const std::string& from, const std::string& to)
{
    const auto found = std::ranges::find(scores, from, &ScoreTable::id);
    if (found == scores.end() || from == to)
        return false;
    ScoreTable moved = std::move(*found);
    scores.erase(found);

    // The moved runs are taken to be the older ones.
    ScoreTable& table = TableFor(to);
    for (const Run& run : table.recent)
        moved.Add(run);
    table = {to, std::max(moved.best, table.best), moved.recent,
             table.best >= moved.best ? table.isBestAssisted : moved.isBestAssisted};
    return true;
}

} // namespace ufo
