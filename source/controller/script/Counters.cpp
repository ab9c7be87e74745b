#include "controller/script/Counters.h"

#include "controller/script/RuleBook.h"

#include <algorithm>
#include <utility>

namespace ufo {

void Counters::Set(std::size_t counter, int value)
{
    const CounterKind& kind = m_game.preset.counters[counter];
    value = std::clamp(value, kind.min, kind.max);
    if (std::exchange(m_game.extras.counters[counter], value) == value)
        return;
    m_game.mail.Post(CounterChanged{counter, value});
    m_rules.Hear({When::Counter, {.subject = counter}});
}

void Counters::ResetEach(CounterReset reset)
{
    for (std::size_t i = 0; i < m_game.preset.counters.size(); ++i)
    {
        if (m_game.preset.counters[i].reset == reset)
            Set(i, m_game.preset.counters[i].start);
    }
}

} // namespace ufo
