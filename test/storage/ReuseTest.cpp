#include "controller/step/StepTable.h"
#include "engine/config/Files.h"
#include "support/Scripted.h"
#include "support/TestFiles.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

using testing::HasSubstr;

namespace {

std::string Printed(const std::string& yaml)
{
    return PrintPreset(PresetOf(yaml), AllSteps());
}

} // namespace

TEST(Like, StartsFromTheOtherAfterExtendsAndSet)
{
    const TempFolder folder;
    folder.Write("base.yaml", Scripted("twin: { like: plain, color: blue }", "speed: 1"));
    const auto own =
        folder.Write("own.yaml", "extends: base.yaml\ndisks: { plain: { points: 7 } }");
    const DiskKind twin = TestReader().Read(own, {"disks.plain.armour=2"}).Checked().disks.at(1);
    EXPECT_EQ(twin.points, 7);
    EXPECT_EQ(twin.armour, 2);
}

TEST(Scripts, AreTheirStepsWithTheValuesFilledIn)
{
    EXPECT_EQ(
        Printed(Scripted(
            "", "steps: [{ do: run, script: go, with: { speed: [3, 4], who: Li } }]",
            "scripts: { go: [{ do: launch, speed: $speed }, { do: say, text: Go $who for $5 }] }")),
        Printed(Scripted("", "steps: [{ do: sequence, steps: [{ do: launch, speed: [3, 4] }, "
                             "{ do: say, text: Go Li for $5 }] }]")));
}

TEST(Lists, WithAPlusAddAndWithoutOneWarnOfTheRulesThatTheyDrop)
{
    const auto read = [](const std::string& key) {
        return TestReader().ReadText(
            "extends: homework\n" + key + ": [{ when: hit, steps: [{ do: win }] }]", "a.yaml");
    };
    EXPECT_EQ(read("rules+").Checked().rules.size(), 3);
    EXPECT_TRUE(read("rules+").diagnostics.empty());
    EXPECT_THAT(read("rules").diagnostics.at(0).mend, HasSubstr("rules+"));
}

TEST(Check, RefusesWhatCannotWorkAtItsLineAndSaysWhatToWrite)
{
    std::string doubling = "scripts: { s0: [{ do: win }]";
    for (int i = 1; i <= 9; ++i)
    {
        doubling += fmt::format(", s{}: [", i);
        for (int copy = 0; copy < 9; ++copy)
            doubling += fmt::format("{{ do: run, script: s{} }},", i - 1);
        doubling += "]";
    }
    const auto rule = [](const std::string& step) {
        return "rules: [{ when: hit, steps: [" + step + "] }]\n";
    };
    for (const auto& [yaml, cause] : std::vector<std::pair<std::string, std::string>>{
             {Scripted("a: { like: b }\n  b: { like: a }", "speed: 1"), "circle"},
             {Scripted("a: { like: plian }", "speed: 1"), "plian"},
             {Scripted("", "speed: 1", rule("{ do: hurt, on: other }")), "other"},
             {Scripted("", "speed: 1", rule("{ do: launch, at: nowhere }")), "nowhere"},
             {Scripted("", "speed: 1", rule("{ do: sound, name: moo }")), "moo"},
             {Scripted("", "speed: 1", rule("{ do: wait, seconds: { counter: x } }")), "'x'"},
             {Scripted("", "speed: 1",
                       rule("{ do: run, script: a }") + "scripts: { a: [{ do: run, script: a }] }"),
              "itself"},
             {Scripted("", "speed: 1",
                       rule("{ do: run, script: a }") +
                           "scripts: { a: [{ do: wait, seconds: $long }] }"),
              "$long"},
             {Scripted("", "speed: 1", rule("{ do: run, script: s9 }") + doubling + " }"), "limit"},
             {Scripted("", "speed: 1, backdrop: groto"), "groto"},
             {Scripted("", "speed: 1, music: gone.mp3"), "gone.mp3"}})
    {
        const PresetFile file = TestReader().ReadText(yaml, "a.yaml");
        ASSERT_FALSE(file.preset) << cause;
        EXPECT_THAT(file.diagnostics.at(0).cause, HasSubstr(cause));
        EXPECT_GT(file.diagnostics.at(0).location.line, 0) << cause;
        EXPECT_NE(file.diagnostics.at(0).mend, "") << cause;
    }
}

TEST(Check, NamesABeginnersSlipsInADisk)
{
    for (const auto& [slip, told] : std::vector<std::pair<std::string, std::string>>{
             {"size: 4# wide", "before the '#'"},
             {"flight: [{do:wait, seconds: 1}]", "'do:wait' has no space"},
             {"大小: 4", "did you mean 'size'?"}})
    {
        const PresetFile file =
            TestReader().ReadText("launchers: { a: { x: 0, y: 0.5, angle: 0 } }\nrounds: [{ speed: "
                                  "3 }]\ndisks:\n  a:\n    color: red\n    " +
                                      slip,
                                  "a.yaml");
        ASSERT_EQ(file.diagnostics.size(), 1) << slip;
        EXPECT_THAT(file.diagnostics[0].Report(), HasSubstr(told));
    }
}

TEST(Check, NamesATeachersSlipsInAQuestion)
{
    const std::string quiz = ReadFile(SourceFolder() / "data/examples/quiz.yaml");
    const std::string right = R"(a: "56")";
    for (const auto& [slip, cause] :
         std::vector<std::pair<std::string, std::string>>{{R"(a："56")", "Chinese colon"},
                                                          {R"(a:"56")", "no space"},
                                                          {R"(a: "")", "empty"},
                                                          {R"(a: "\b")", "cannot be shown"}})
    {
        const PresetFile file = TestReader().ReadText(
            std::string(quiz).replace(quiz.find(right), right.size(), slip), "a.yaml");
        ASSERT_EQ(file.diagnostics.size(), 1) << slip;
        EXPECT_THAT(file.diagnostics[0].cause, HasSubstr(cause));
        EXPECT_EQ(file.diagnostics[0].location.line,
                  std::ranges::count(quiz.substr(0, quiz.find(right)), '\n') + 1);
    }
}

TEST(Looks, AreNoPartOfTheGameThatScoresAreKeptUnder)
{
    const auto idOf = [](const std::string& rest) {
        return TestReader().ReadText(Scripted("", "speed: 1", rest), "a.yaml").gameId;
    };
    EXPECT_EQ(idOf(""),
              idOf("world: { gravity: 0, backdrop: orbit, music: alert }\nsounds: { hit: pop }"));
    EXPECT_NE(idOf(""), idOf("world: { gravity: 1 }"));
}

} // namespace ufo
