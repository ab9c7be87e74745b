#include "model/Profile.h"

#include <algorithm>
#include <utility>

namespace ufo {

void Settings::Follow(const Settings& before, const Settings& after)
{
    const auto follow = [&](auto... member) {
        ((this->*member = before.*member == after.*member ? this->*member : after.*member), ...);
    };
    follow(&Settings::volumePercent, &Settings::isFullscreen, &Settings::isCalm,
           &Settings::language, &Settings::musicPercent, &Settings::speedPercent,
           &Settings::hasAimHelp, &Settings::isMusicChosen);
}

bool ScoreTable::Add(const Run& run)
{
    const bool isRecord = run.score > best;
    if (isRecord || IsEmpty())
    {
        best = run.score;
        isBestAssisted = run.isAssisted;
    }
    if (recent.size() == kRecentRuns)
        recent.erase(recent.begin());
    recent.push_back(run);
    return isRecord;
}

void ScoreTable::Withdraw(const Run& run)
{
    if (const auto found = std::find(recent.rbegin(), recent.rend(), run); found != recent.rend())
        recent.erase(found.base() - 1);
}

void ScoreTable::Join(ScoreTable older)
{
    for (const Run& run : recent)
        older.Withdraw(run);
    for (const Run& run : recent)
        older.Add(run);
    if (IsEmpty() || older.best > best)
    {
        best = older.best;
        isBestAssisted = older.isBestAssisted;
    }
    recent = older.recent;
}

void Progress::Join(const Progress& other)
{
    round = std::max(round, other.round);
    wins = std::max(wins, other.wins);
    openRank = std::max(openRank, other.openRank);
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

Progress& Profile::ProgressFor(const std::string& id)
{
    const auto found = std::ranges::find(progress, id, &Progress::id);
    return found != progress.end() ? *found : progress.emplace_back(Progress{id});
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

    TableFor(to).Join(std::move(moved));
    return true;
}

void Profile::Join(const Profile& other)
{
    for (const ScoreTable& table : other.scores)
        TableFor(table.id).Join(table);
    for (const Progress& one : other.progress)
        ProgressFor(one.id).Join(one);
}

} // namespace ufo
