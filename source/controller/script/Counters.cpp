#include "controller/script/Counters.h"

#include "controller/script/RuleBook.h"

#include <algorithm>
#include <utility>

namespace ufo {

void Counters::Set(std::size_t counter, int value)
{
    const CounterKind& kind = m_game.preset.counters[counter];
    value = std::clamp(value, kind.min, kind.max);
    const int before = std::exchange(m_game.extras.counters[counter], value);
    if (before == value)
        return;
    // What is taken before anything flies is a handicap.
    if (value < before && kind.StandsForLives() && m_game.state.tally.launched > 0)
        NoteLoss(counter);
    m_game.mail.Post(CounterChanged{counter, value});
    m_rules.Hear({When::Counter, {.subject = counter}});
}

void Counters::NoteLoss(std::size_t counter)
{
    constexpr std::size_t kMostLosses = 16;
    auto& losses = m_game.extras.losses;
    if (losses.size() == kMostLosses)
        losses.erase(losses.begin());
    losses.push_back({counter, m_game.state.round.number, m_game.state.tick});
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
