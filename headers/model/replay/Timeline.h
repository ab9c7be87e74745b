#pragma once

#include "model/game/Events.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace ufo {

enum class Milestone
{
    Round,
    Launch,
    Hit,
    Card
};

struct TimelineMark
{
    int tick = 0;
    Milestone milestone = Milestone::Launch;

    bool operator==(const TimelineMark&) const = default;
};

/// What happened when, as far as a game is known. After a rewind it reaches into the future.
class Timeline
{
public:
    Timeline();
    Timeline(std::vector<TimelineMark> marks, int endTick)
        : m_marks(std::move(marks)), m_endTick(endTick)
    {}

    /// Letters of ticks that are known already are passed over.
    void Note(const Mail::Letter& letter);
    void ExtendTo(int tick) { m_endTick = std::max(m_endTick, tick); }
    /// Forgets all that came later.
    void CutAt(int tick);

    int EndTick() const { return m_endTick; }
    std::span<const TimelineMark> Marks() const { return m_marks; }

private:
    std::vector<TimelineMark> m_marks;
    int m_endTick = 0;
};

} // namespace ufo
