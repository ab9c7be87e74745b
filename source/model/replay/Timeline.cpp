#include "model/replay/Timeline.h"

#include <cstddef>
#include <optional>
#include <variant>

namespace ufo {

namespace {

std::optional<Milestone> MilestoneOf(const GameEvent& event)
{
    if (std::holds_alternative<RoundStarted>(event))
        return Milestone::Round;
    if (std::holds_alternative<DiskLaunched>(event))
        return Milestone::Launch;
    if (std::holds_alternative<DiskHit>(event))
        return Milestone::Hit;
    if (std::holds_alternative<CardPlayed>(event))
        return Milestone::Card;
    return std::nullopt;
}

} // namespace

Timeline::Timeline()
{
    constexpr std::size_t kUsualMarks = 2048;
    m_marks.reserve(kUsualMarks);
}

void Timeline::Note(const Mail::Letter& letter)
{
    const std::optional<Milestone> milestone = MilestoneOf(letter.event);
    if (!milestone || letter.deliveryTick < m_endTick)
        return;
    const TimelineMark mark{letter.deliveryTick, *milestone};
    if (m_marks.empty() || m_marks.back() != mark)
        m_marks.push_back(mark);
}

void Timeline::CutAt(int tick)
{
    std::erase_if(m_marks, [tick](const TimelineMark& mark) { return mark.tick >= tick; });
    m_endTick = tick;
}

} // namespace ufo
