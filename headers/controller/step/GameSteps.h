#pragma once

#include "controller/rules/RoundController.h"
#include "controller/rules/ScoreController.h"
#include "controller/script/Counters.h"
#include "controller/step/Script.h"

#include <cstddef>

namespace ufo {

// Steps that act on the game as a whole. None takes any time.

class CountStep final : public Step
{
public:
    using Step::Step;

    static constexpr Limits kAmount = Whole(-1000000, 1000000);
    static constexpr StepKey kCounter = OtherKey("counter", Takes::Counter, "Which one.");
    static constexpr StepKey kAdd =
        RangeKey("add", 0, kAmount, "Below 0 it takes away.").Required().OrElse("set");
    static constexpr StepKey kSet = RangeKey("set", 0, kAmount, "The new value.").Optional();
    static StepType Describe()
    {
        return {.name = "count",
                .help = "Changes a counter, within its bounds. Its rules fire at once.",
                .keys = {kCounter, kAdd, kSet},
                .scope = StepScope::Anywhere,
                .traits = {Trait::ChangesCounter}};
    }

private:
    void Start() override
    {
        const std::size_t counter = Picked(kCounter);
        Owner().Scene().counters.Set(
            counter, Has(kSet) ? DrawnCount(kSet) : Extras().counters[counter] + DrawnCount(kAdd));
    }
};

class ScoreStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kPoints =
        RangeKey("points", 0, Whole(-1000000, 1000000), "No streak or card multiplies them.")
            .Required();
    static StepType Describe()
    {
        return {.name = "score",
                .help = "Adds to the score.",
                .keys = {kPoints},
                .scope = StepScope::Anywhere};
    }

private:
    void Start() override
    {
        const int points = DrawnCount(kPoints);
        Owner().Scene().score.Award(points);
        Tools().game.mail.Post(PointsAwarded{points, Point()});
    }
};

class TrialStep final : public Step
{
public:
    using Step::Step;

    static StepType Describe()
    {
        return {.name = "trial",
                .help = "Starts a trial, with fresh shells. The round's first is the one that "
                        "began with its steps.",
                .keys = {},
                .scope = StepScope::Round,
                .traits = {Trait::StartsTrial}};
    }

private:
    void Start() override { Owner().Scene().rounds.StartTrialByStep(); }
};

class PassStep final : public Step
{
public:
    using Step::Step;

    static StepType Describe()
    {
        return {.name = "pass",
                .help =
                    "Ends the round as passed, whatever its quota. What is in the sky vanishes.",
                .keys = {},
                .scope = StepScope::Anywhere,
                .traits = {Trait::PassesRound}};
    }

private:
    void Start() override { Owner().Scene().rounds.PassByStep(); }
};

class WinStep final : public Step
{
public:
    using Step::Step;

    static StepType Describe()
    {
        return {.name = "win",
                .help = "Ends the game as completed.",
                .keys = {},
                .scope = StepScope::Anywhere,
                .traits = {Trait::EndsGame}};
    }

private:
    void Start() override { Owner().EndGame(Outcome::Completed); }
};

class LoseStep final : public Step
{
public:
    using Step::Step;

    static StepType Describe()
    {
        return {.name = "lose",
                .help = "Ends the game as lost.",
                .keys = {},
                .scope = StepScope::Anywhere,
                .traits = {Trait::EndsGame}};
    }

private:
    void Start() override { Owner().EndGame(Outcome::Failed); }
};

} // namespace ufo
