#include "controller/rules/ScoreController.h"

#include "model/object/Components.h"

#include <algorithm>
#include <cmath>

namespace ufo {

namespace {

int Bonus(float margin, float pointsEach)
{
    return static_cast<int>(std::lround(std::max(margin, 0.0F) * pointsEach));
}

} // namespace

Points ScoreController::Record(const GameObject& disk, const Blow& blow)
{
    const Points points = PointsFor(disk, blow);
    m_state.score = AddPoints(m_state.score, points.Total());
    ++m_state.tally.hit;
    if (disk.attributes->kind->IsFriend())
    {
        ++m_state.tally.friendsHit;
        m_state.streak = 0;
        m_state.round.isFlawless = false;
    }
    else
    {
        ++m_state.round.hits;
        AddMark(Mark::Hit);
    }
    return points;
}

void ScoreController::RecordEscape(const GameObject& disk)
{
    ++m_state.tally.escaped;
    if (disk.attributes->kind->IsFriend())
        return;
    m_state.round.isFlawless = false;
    AddMark(Mark::Escaped);
}

void ScoreController::RecordGoodShot()
{
    ++m_state.tally.goodShots;
    ++m_state.streak;
    m_state.tally.bestStreak = std::max(m_state.tally.bestStreak, m_state.streak);
}

int ScoreController::RecordMiss()
{
    if (!m_state.modifiers.isStreakSafe)
        m_state.streak = 0;
    m_state.score = AddPoints(m_state.score, -m_state.modifiers.missPenalty);
    return m_state.modifiers.missPenalty;
}

int ScoreController::RecordRoundEnd()
{
    const bool isPerfect = m_state.round.isFlawless && m_state.round.hits > 0;
    m_state.round.bonus = isPerfect ? m_rules.perfectPoints : 0;
    m_state.score = AddPoints(m_state.score, m_state.round.bonus);
    return m_state.round.bonus;
}

Points ScoreController::PointsFor(const GameObject& disk, const Blow& blow) const
{
    const DiskAttributes& attributes = *disk.attributes;
    if (attributes.kind->IsFriend())
        return {.colour = -std::abs(attributes.kind->points)};

    constexpr int kLongestPaidChain = 100;
    const int doublePoints = blow.rank > 0 || blow.link > 0 ? m_rules.doublePoints : 0;
    return {.colour = attributes.kind->points,
            .size = Bonus(m_rules.smallUnderMetres - disk.collider.WidthMetres(),
                          m_rules.pointsPerMetreUnder),
            .speed = Bonus(attributes.launchSpeed - m_rules.fastOver, m_rules.pointsPerSpeedOver),
            .combo = doublePoints +
                     std::clamp(blow.link - 1, 0, kLongestPaidChain) * m_rules.chainPoints,
            .streakFactor = m_state.StreakMultiplier(m_rules),
            .cardFactor = m_state.modifiers.pointsFactor};
}

void ScoreController::AddMark(Mark mark)
{
    if (m_state.round.plan.Quota() > 0)
        m_state.marks.push_back(mark);
}

} // namespace ufo
