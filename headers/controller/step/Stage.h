#pragma once

#include "controller/step/Step.h"

namespace ufo {

class CardController;
class Counters;
class Grips;
class RoundController;
class RuleBook;
class ScoreController;
class StepLimits;

/// The parts of the scene that the steps of a Script can reach.
struct Stage
{
    StepTools& tools;
    ScoreController& score;
    RoundController& rounds;
    CardController& cards;
    Counters& counters;
    RuleBook& rules;
    StepLimits& limits;
    Grips& grips;
};

} // namespace ufo
