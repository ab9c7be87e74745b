#include "controller/step/StepTable.h"
#include "model/preset/EventTypes.h"
#include "storage/ReplayFile.h"
#include "storage/preset/PresetReader.h"
#include "support/Scripted.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <span>
#include <string>
#include <vector>

namespace ufo {

using testing::ElementsAre;

namespace {

/// A rule that sets `n`, so that the values tell which fired.
std::string Sets(const std::string& when, int value)
{
    return fmt::format("{{ when: {}, steps: [{{ do: count, counter: n, set: {} }}] }}", when,
                       value);
}

std::string Adds(const std::string& when, int amount = 1)
{
    return fmt::format("{{ when: {}, steps: [{{ do: count, counter: n, add: {} }}] }}", when,
                       amount);
}

} // namespace

TEST(Rules, HearEachEventInTheOrderThatItHappens)
{
    std::vector<std::string> rules;
    for (const EventType& event : std::span(kEventTypes).first(12))
        rules.push_back(Sets(std::string(event.name), static_cast<int>(rules.size()) + 1));
    TestGame game(Scripted(
        "tank: { color: red, armour: 1 }",
        "shells: 3, seconds: 9, steps: [{ do: launch, disk: tank }, { do: wait, seconds: 99 }]",
        fmt::format("rules: [{}]", fmt::join(rules, ", "))));
    for (const Vec2 point : {Vec2{16, 9}, Vec2{1, 1}, Vec2{16, 9}, Vec2{1, 1}})
    {
        game.Tick(5);
        game.Shoot(point);
    }
    game.Place("plain", {25, 9}, {20, 0});
    game.RunToEnd();
    EXPECT_THAT(CountsOf(game), ElementsAre(1, 2, 3, 5, 10, 7, 10, 11, 10, 6, 12, 5, 8, 4));
}

TEST(Rules, FireInTheOrderOfTheFileWhichPrintingKeeps)
{
    const std::string top = fmt::format("rules: [{}, {}]\n", Sets("fired", 1), Sets("fired", 2));
    const std::string rest =
        Scripted(
            fmt::format("own: {{ color: red, rules: [{}] }}", Sets("fired", 3)),
            fmt::format("steps: [{{ do: launch, disk: own }}], rules: [{}]", Sets("fired", 4))) +
        '\n';
    const auto order = [](const std::string& yaml) {
        TestGame game(PrintPreset(PresetOf(yaml), AllSteps()));
        game.Tick(5);
        game.Shoot({1, 1});
        game.Tick(5);
        return CountsOf(game);
    };
    EXPECT_THAT(order(top + rest), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(order(rest + top), ElementsAre(3, 4, 1, 2));
}

TEST(Rules, OfADiskCountForItAloneAndTheirStepsOutliveIt)
{
    TestGame game(
        Scripted(fmt::format("tank: {{ color: red, armour: 4, rules: [{}, {}, {{ when: hit, steps: "
                             "[{{ do: wait, seconds: 1 }}, {{ do: launch, disk: plain }}] }}] }}",
                             Adds("dented, nth: 3", 100), Adds("dented, every: 2")),
                 kOpen));
    game.Place("tank", {5, 5});
    game.Place("tank", {25, 5});
    for (const float x : {5.0F, 25.0F, 5.0F, 5.0F, 5.0F, 5.0F})
        game.Shoot({x, 5});
    game.Tick(70);
    EXPECT_THAT(CountsOf(game), ElementsAre(1, 101, 102));
    const Launch last = game.Letters<DiskLaunched>().at(2).launch;
    EXPECT_EQ(last.pose.position, (Vec2{5, 5}));
    EXPECT_EQ(last.parent, game.Letters<DiskHit>().at(0).id);
}

TEST(Rules, HearOfADiskThatABlastTookAndOfOneCollisionOnce)
{
    TestGame game(Scripted(
        fmt::format(
            "bomb: {{ color: red, burst: 5 }}\n  own: {{ color: red, rules: [{}, {}, {}] }}",
            Adds("hit", 100), Adds("collided, of: plain", 10), Adds("collided, of: own", 1000)),
        kOpen, fmt::format("rules: [{}]", Adds("collided"))));
    game.Place("own", {10, 9});
    game.Place("plain", {6, 9}, {3, 0});
    game.Tick(70);
    const auto collisions = std::ssize(game.Letters<DisksCollided>());
    EXPECT_GT(collisions, 0);
    EXPECT_EQ(game.Extras().counters[0], 11 * collisions);
    game.Shoot(game.Place("bomb", {10, 12}).Position());
    game.Tick(5);
    EXPECT_EQ(game.Extras().counters[0], 11 * collisions + 100);
}

TEST(Rules, LoseTheGameOnTheVeryLastEscape)
{
    TestGame game(Scripted("", "speed: 30",
                           fmt::format("rules: [{}, {{ when: counter, of: n, if: {{ counter: n, "
                                       "min: 1 }}, steps: [{{ do: lose }}] }}]",
                                       Adds("escaped, of: plain"))));
    game.RunToEnd();
    EXPECT_EQ(game.State().outcome, Outcome::Failed);
}

TEST(Rules, OfARoundEndWithIt)
{
    TestGame game(Scripted("",
                           fmt::format("steps: [{{ do: wait, seconds: 1.5 }}], rules: [{}, {{ "
                                       "when: start, steps: [{{ do: repeat, steps: [{{ do: count, "
                                       "counter: n, add: 1 }}, {{ do: wait, seconds: 1 }}] }}] }}]",
                                       Adds("fired", 100)),
                           fmt::format("  - {{ {} }}", kOpen)));
    game.Tick(200);
    game.Shoot({1, 1});
    game.Tick(200);
    EXPECT_THAT(CountsOf(game), ElementsAre(1, 2));
}

TEST(Counters, KeepTheirBoundsAndResetBeforeTheRulesOfTheirTrialOrRound)
{
    TestGame game(R"(
counters: { run: { max: 3 }, lap: { reset: round }, go: { start: 5, reset: trial } }
disks: { a: { color: red, lifetime: 0.1 } }
launchers: { a: { x: 0.5, y: 0.5, angle: 0 } }
rounds: [&r { trials: 2, speed: 0, delay: 0 }, *r]
rules:
  - { when: trial, steps: [{ do: count, counter: run, add: 1 }, { do: count, counter: lap, add: 1 }] }
  - { when: launched, steps: [{ do: count, counter: go, add: 1 }] })");
    game.RunToEnd();
    EXPECT_THAT(game.Extras().counters, ElementsAre(3, 2, 6));
}

TEST(CardRules, LastTheirSecondsOrTheirRoundAndARelicWorksFromTheDraftOn)
{
    TestGame game(Scripted("", "speed: 0",
                           fmt::format(R"(  - {{ speed: 0 }}
  - {{ speed: 0 }}
cards:
  brief: {{ name: A, lasts: 1, rules: [{}] }}
  long: {{ name: B, rules: [{}], effects: [{{ do: score, points: 5 }}] }}
  relic: {{ name: C, lasts: run, rules: [{}, {{ when: round, steps: [{{ do: energy, count: 2 }}] }}] }}
deck: {{ start: [brief, long], draft: 1, offers: [relic] }})",
                                       Adds("missed"), Adds("missed", 10), Adds("missed", 100))));
    const auto worthOfAMiss = [&game] {
        const int before = game.Extras().counters[0];
        game.Shoot({1, 1});
        game.Tick(2);
        return game.Extras().counters[0] - before;
    };
    game.Tick(5);
    EXPECT_EQ(worthOfAMiss(), 0);
    game.Play("brief");
    game.Play("long");
    EXPECT_EQ(worthOfAMiss(), 11);
    EXPECT_EQ(game.State().score, 5);
    game.Tick(60);
    EXPECT_EQ(worthOfAMiss(), 10);

    game.Shoot({16, 9});
    game.Tick(5);
    game.Scene().Draft(0);
    game.Tick(60);
    EXPECT_EQ(worthOfAMiss(), 100);
    EXPECT_EQ(game.Extras().hand.Cards().size(), 2);
    EXPECT_EQ(game.Extras().energy, 5);

    game.Shoot({16, 9});
    game.Tick(60);
    EXPECT_EQ(game.State().round.number, 3) << "a relic is not offered twice";
    EXPECT_EQ(worthOfAMiss(), 100);
}

} // namespace ufo
