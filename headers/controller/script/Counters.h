#pragma once

#include "controller/extras/ExtrasContext.h"

#include <cstddef>

namespace ufo {

class RuleBook;

/// The one writer of the counters. A change sets its rules off at once, so a round cannot end
/// between the last life being lost and the rule that says so.
class Counters
{
public:
    Counters(const ExtrasContext& game, RuleBook& rules) : m_game(game), m_rules(rules) {}

    /// Within the counter's bounds. Nothing happens if that is its value already.
    void Set(std::size_t counter, int value);
    void ResetEach(CounterReset reset);

private:
    void NoteLoss(std::size_t counter);

    ExtrasContext m_game;
    RuleBook& m_rules;
};

} // namespace ufo
