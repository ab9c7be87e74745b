#include "engine/config/Diagnostic.h"
#include "engine/config/Key.h"
#include "engine/math/Random.h"
#include "model/Profile.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/Hand.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"
#include "support/TestFiles.h"

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <set>
#include <vector>

namespace ufo {

namespace {

TEST(Hand, DealsWithoutRepeatsAndAlwaysIncludesTheCardDraftedLast)
{
    Hand hand({0, 1, 2, 3, 4, 5});
    hand.AddToDeck(9);
    Random random(1);
    std::set<std::size_t> everDealt;
    for (int i = 0; i < 30; ++i)
    {
        hand.Deal(3, random);
        std::set<std::size_t> kinds;
        for (const HeldCard& card : hand.Cards())
            kinds.insert(card.kind);
        EXPECT_EQ(kinds.size(), 3);
        EXPECT_TRUE(kinds.contains(9));
        everDealt.merge(kinds);
    }
    EXPECT_EQ(everDealt.size(), 7);
}

TEST(Hand, NeverHoldsMoreThanTen)
{
    Hand hand(std::vector<std::size_t>(15));
    Random random;
    hand.Deal(9, random);
    hand.DealMore(5);
    EXPECT_EQ(hand.Cards().size(), 10);
}

TEST(RoundPlan, EachLapOfARepeatIsFasterAndFuller)
{
    Preset preset = BuiltIn("classic");
    preset.rounds[3].quota = 10;
    preset.repeat = {.times = 2, .fromRound = 4, .faster = 0.25F, .more = 0.5F};
    EXPECT_EQ(RoundCount(preset), 9);
    EXPECT_EQ(PlanOf(preset, 5).speedFactor, 1);
    const RoundPlan plan = PlanOf(preset, 8);
    EXPECT_EQ(plan.rules, &preset.rounds[3]);
    EXPECT_EQ(plan.speedFactor, 1.5F);
    EXPECT_EQ(plan.Quota(), 20);
    EXPECT_EQ(plan.Disks(9000), kMostDisksInFlight);
}

TEST(Launch, PicksFollowTheirWeights)
{
    const std::vector<Pick> picks{{0, 3}, {1, 0}, {2, 1}};
    Random random(1);
    std::array<int, 3> counts{};
    for (int i = 0; i < 4000; ++i)
        ++counts.at(RandomPick(picks, random));
    EXPECT_NEAR(counts[0], 3000, 100);
    EXPECT_EQ(counts[1], 0);
}

TEST(ScoreTable, KeepsTheBestForEverAndOnlyTheRecentRuns)
{
    ScoreTable table;
    EXPECT_TRUE(table.Add({100}));
    EXPECT_FALSE(table.Add({100}));
    for (int i = 0; i < 20; ++i)
        table.Add({i});
    EXPECT_EQ(table.best, 100);
    EXPECT_EQ(table.recent.size(), ScoreTable::kRecentRuns);
    EXPECT_EQ(table.recent.back().score, 19);
}

TEST(Diagnostic, TheCaretStandsUnderTheColumnAfterChineseText)
{
    const Diagnostic error{Severity::Error, {"a.yaml", 3, 5, "快艇: x"}, "cause", "mend"};
    EXPECT_EQ(error.Report(),
              "a.yaml:3:5: error: cause\n    3 | 快艇: x\n      |       ^\n      = mend\n");
}

} // namespace

} // namespace ufo
