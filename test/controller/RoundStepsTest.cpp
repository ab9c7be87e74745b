#include "support/Scripted.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace ufo {

using testing::ElementsAre;
using testing::HasSubstr;

namespace {

constexpr const char* kOneMore = "{ do: count, counter: n, add: 1 }";

std::string Steps(const std::string& steps, const std::string& round = "shells: 0")
{
    return Scripted("", fmt::format("{}, steps: [{}]", round, steps));
}

std::string FaultOf(const std::string& yaml)
{
    TestGame game(yaml);
    game.Tick(3600);
    EXPECT_TRUE(game.Scene().IsOver());
    EXPECT_EQ(game.State().outcome, Outcome::Failed);
    return game.State().fault ? game.State().fault->Headline() : "";
}

} // namespace

TEST(RoundSteps, ThatTakeNoTimeShareATickAndWaitsDoNotDrift)
{
    TestGame game(Steps(fmt::format(
        "{0}, {0}, {{ do: repeat, times: 400, steps: [{{ do: wait, seconds: 0.025 }}] }}, {0}",
        kOneMore)));
    game.RunToEnd();
    const std::vector<int> ticks = TicksOf<CounterChanged>(game);
    EXPECT_EQ(ticks.at(0), ticks.at(1));
    EXPECT_NEAR(ticks.at(2) - ticks.at(0), 600, 1);
    EXPECT_EQ(game.State().outcome, Outcome::Completed);
}

TEST(RoundSteps, TogetherEndsWithItsLongest)
{
    TestGame game(
        Steps(fmt::format("{{ do: repeat, times: 2, steps: [{{ do: together, steps: [{{ do: wait, "
                          "seconds: 2 }}, {0}, {{ do: wait, seconds: 1 }}] }}] }}, {0}",
                          kOneMore)));
    game.RunToEnd();
    EXPECT_THAT(TicksOf<CounterChanged>(game), ElementsAre(1, 120, 240));
}

TEST(RoundSteps, ChooseGoesByWeightAmongThoseWhoseIfHolds)
{
    TestGame game(
        Steps(fmt::format("{{ do: repeat, times: 4000, steps: [{{ do: choose, weights: [3, 1, 0, "
                          "9], steps: [{}, {{ do: count, counter: m, add: 1 }}, {{ do: lose }}, {{ "
                          "do: lose, if: {{ counter: n, max: -1 }} }}] }}] }}",
                          kOneMore)));
    game.RunToEnd();
    EXPECT_NEAR(game.Extras().counters[0], 3000, 100);
    EXPECT_EQ(game.Extras().counters[0] + game.Extras().counters[1], 4000);
    EXPECT_EQ(game.State().outcome, Outcome::Completed);
}

TEST(RoundSteps, WaitForAClearSkyAndATrialBringsShells)
{
    TestGame game(Steps("{ do: repeat, times: 2, steps: [{ do: trial }, { do: launch }, { do: "
                        "wait, until: clear }] }",
                        "shells: 1"));
    for (const int trial : {1, 2})
    {
        game.Tick(100);
        EXPECT_EQ(game.State().round.trial, trial);
        EXPECT_EQ(game.State().tally.launched, trial);
        game.Shoot({16, 9});
    }
    game.Tick(5);
    EXPECT_EQ(game.State().score, 20);
    EXPECT_TRUE(game.Scene().IsOver());
}

TEST(RoundSteps, ATimedEffectIsInForceAndEvenAFreezeEnds)
{
    TestGame game(Steps(fmt::format(
        "{{ do: launch, speed: 1 }}, {{ do: slow, scale: 0, seconds: 2 }}, {}", kOneMore)));
    game.Tick(110);
    EXPECT_LT(game.Disks().at(0)->Position().x, 16.05);
    EXPECT_EQ(game.Extras().counters[0], 0);
    game.Tick(70);
    EXPECT_NEAR(game.Disks().at(0)->Position().x, 17, 0.05);
    EXPECT_EQ(game.Extras().counters[0], 1);
}

TEST(RoundSteps, AClockCutsThemShort)
{
    TestGame game(
        Steps(fmt::format("{{ do: repeat, steps: [{}, {{ do: wait, seconds: 1 }}] }}", kOneMore),
              "seconds: 2.5, rules: [{ when: time, steps: [{ do: score, points: 7 }] }]"));
    game.RunToEnd();
    EXPECT_EQ(game.Extras().counters[0], 3);
    EXPECT_EQ(game.State().score, 7);
    EXPECT_NEAR(game.State().tick, 152, 1);
}

TEST(RoundSteps, PassClearsTheSkyAndForgivesTheQuota)
{
    TestGame game(Scripted(
        "",
        "quota: 5, steps: [{ do: launch, count: 3, stagger: 2 }, { do: wait, seconds: 1 }, "
        "{ do: pass }, { do: wait, seconds: 99 }]",
        "  - { speed: 0, disks: [plain] }\ngrace: 0"));
    game.Tick(70);
    EXPECT_EQ(game.State().round.number, 2);
    EXPECT_TRUE(game.Letters<RoundEnded>().at(0).isPassed);
    EXPECT_EQ(game.Letters<DiskVanished>().size(), 1);
    EXPECT_EQ(game.State().tally.launched, 1);
    EXPECT_EQ(game.State().tally.escaped, 0);
}

TEST(RoundSteps, TheFirstEndingCountsAndTheLastLetterHasTheWholeScore)
{
    TestGame game(Steps("{ do: launch }, { do: lose }, { do: win }, { do: score, points: 5 }, { "
                        "do: wait, seconds: 0.02 }, { do: score, points: 100 }"));
    game.RunToEnd();
    EXPECT_EQ(game.State().outcome, Outcome::Failed);
    EXPECT_EQ(game.State().score, 5);
    EXPECT_EQ(game.Letters<GameOver>().at(0).score, 5);
}

TEST(StepLimits, EachStopsTheGameAndNamesTheLine)
{
    EXPECT_THAT(FaultOf(Steps(fmt::format("{{ do: repeat, times: 1000000, steps: [{{ do: repeat, "
                                          "times: 1000000, steps: [\n{}] }}] }}",
                                          kOneMore))),
                testing::ContainsRegex(":9:.*100000 in one tick"));
    EXPECT_THAT(
        FaultOf(Scripted("", fmt::format("steps: [{}]", kOneMore),
                         fmt::format("rules: [{{ when: counter, steps: [{}] }}]", kOneMore))),
        testing::ContainsRegex(":9:.*set each other off"));
    EXPECT_THAT(
        FaultOf(Scripted("cell: { color: red, flight: [{ do: launch, disk: cell, count: 4 }] }",
                         "steps: [{ do: launch, disk: cell }]")),
        testing::ContainsRegex(":4:.*10000 in flight"));
    EXPECT_THAT(FaultOf(Scripted("ego: { color: red, flight: [{ do: become, disk: ego }] }",
                                 "steps: [{ do: launch, disk: ego }]")),
                testing::ContainsRegex(":4:.*in one tick"));
    EXPECT_THAT(
        FaultOf(Scripted(
            "", fmt::format("steps: [{{ do: repeat, times: 2000, steps: [{}] }}]", kOneMore),
            "rules: [{ when: counter, steps: [{ do: wide }] }]")),
        HasSubstr("in force at once"));

    std::string waits = "&w { do: wait, seconds: 999 }";
    for (int i = 1; i < 500; ++i)
        waits += ", *w";
    EXPECT_THAT(
        FaultOf(Scripted(
            "", fmt::format("steps: [{{ do: repeat, times: 3000, steps: [{}] }}]", kOneMore),
            fmt::format("rules: [{{ when: counter, steps: [{}] }}]", waits))),
        HasSubstr("under way"));
}

TEST(StepLimits, APileOfOver500StopsTheGameAndACrowdDoesNot)
{
    const auto swarm = [](const std::string& goal) {
        return fmt::format(R"(world: {{ gravity: 0, height: 200 }}
disks: {{ a: {{ color: red, size: 0.2, flight: [{{ do: move, {}, seconds: 0.3 }}, {{ do: vanish }}] }} }}
launchers: {{ all: {{ x: [0.45, 0.55], y: [0.42, 0.58], angle: 0 }} }}
rounds: [{{ speed: 0, steps: [{{ do: launch, count: 560, stagger: 0 }}] }}])",
                           goal);
    };
    EXPECT_THAT(FaultOf(swarm("x: 0.5005, y: 0.501")), testing::ContainsRegex(":2:.*125000 pairs"));
    TestGame crowd(swarm("x: [0.49, 0.51], y: [0.49, 0.51]"));
    crowd.RunToEnd();
    EXPECT_EQ(crowd.State().outcome, Outcome::Completed);
}

} // namespace ufo
