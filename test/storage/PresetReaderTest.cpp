#include "storage/preset/PresetReader.h"

#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/math/Random.h"
#include "model/preset/Preset.h"
#include "storage/preset/PresetReference.h"
#include "storage/preset/PresetSchema.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/bot/Bots.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

using testing::HasSubstr;

constexpr std::string_view kClean = R"(name: Dusk
world:
  gravity: 2.5
  motion: kinematic
disks:
  scout:
    color: "#33aaff"
    size: 1.5
    points: 10
launchers:
  west:
    x: 0
    y: [0.1, 0.3]
    angle: [25, 50]
rounds:
  - trials: 3
    speed: [9, 12]
    disks: [scout]
)";

/// The clean preset with every `from` replaced.
std::string Edited(std::string_view from, std::string_view to,
                   std::string text = std::string(kClean))
{
    EXPECT_THAT(text, HasSubstr(std::string(from)));
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string Resolved(const std::string& yaml)
{
    return PrintPreset(PresetOf(yaml), AllSteps());
}

std::string Complaints(const std::string& yaml)
{
    return InputError(TestReader().ReadText(yaml, "t.yaml").diagnostics).what();
}

std::string Utf16(std::string_view text, bool isBigEndian)
{
    std::string bytes;
    for (const char16_t unit : u"\ufeff" + utf8::utf8to16(text))
    {
        const auto high = static_cast<char>(unit >> 8);
        const auto low = static_cast<char>(unit);
        bytes += isBigEndian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

TEST(PresetReader, FilesAsPeopleSaveThemReadLikeACleanOne)
{
    const std::string clean(kClean);
    for (const std::string& saved :
         {"\xef\xbb\xbf" + clean, Utf16(clean, false), Utf16(Edited("\n", "\r\n"), true),
          Edited("\n", "\r\n"), Edited("\n", "\r"), Edited("\n", " \t\n"),
          "---\n" + clean + "---\n\n", "# 备注：a:b\n" + clean + "\t# end",
          Edited("rounds", "Rounds"), Edited("kinematic", "KINEMATIC"), Edited("[scout]", "Scout"),
          Edited("#33aaff", "#3AF"), Edited("points: 10", "points: 010"),
          Edited("points: 10", "points: 1e1"), Edited("trials: 3", "trials: 3.0"),
          Edited("2.5", "'+2.5'"), Edited("0.1", ".1"),
          Edited("[9, 12]", "[\n      9,\n      12\n    ]"),
          Edited("    x: 0", "    <<: [&a { x: 0, angle: 1 }, *a, { x: 1 }]")})
        EXPECT_EQ(Resolved(saved), Resolved(clean)) << saved;
}

TEST(PresetReader, CoreKeysHaveTheirDocumentedDefaults)
{
    const Preset preset = PresetOf("disks: { a: { color: red } }\nlaunchers: { b: { x: 0, y: 0, "
                                   "angle: 45 } }\nrounds: [{ speed: 5 }]");
    EXPECT_EQ(preset.name.english, "test");
    EXPECT_EQ(preset.world.heightMetres, 18);
    EXPECT_EQ(preset.world.gravity, 4);
    EXPECT_EQ(preset.disks[0].sizeMetres, (Range{2, 2}));
    EXPECT_EQ(preset.disks[0].lifetimeSeconds, 15);
    EXPECT_EQ(preset.rounds[0].delaySeconds, 0.5F);
    EXPECT_EQ(preset.rounds[0].disks.size(), 1);
}

TEST(PresetReader, EachMistakeIsNamedAtItsPlace)
{
    struct Case
    {
        const char *from, *to, *place, *words;
    };
    for (const Case& one : std::initializer_list<Case>{
             {"\"#33aaff\"", "#33aaff", "7:12", "without quotes"},
             {"\"#33aaff\"", "blu", "7:12", "did you mean 'blue'"},
             {"\"#33aaff\"", "“#33aaff”", "7:12", "curly quote"},
             {"\"#33aaff\"", "\"#33aaff", "7:12", "never closed"},
             {"Dusk", "\"Dusk", "1:7", "never closed"},
             {"Dusk", "\xb0\xf8\xcd\xed", "1:7", "UTF-8"},
             {"size: 1.5", "size = 1.5", "8:9", "colon is missing"},
             {"  scout:", "  scout", "6:8", "colon is missing"},
             {"size: 1.5", "size: 1-2", "8:11", "[min, max]"},
             {"Dusk", "{en: Dusk，zh：黄昏}", "1:7", "full-width colon"},
             {"Dusk", "Dusk\n  description:good", "2:3", "stands deeper"},
             {"Dusk", "Tip: 10:30", "1:10", "put quotes around"},
             {"Dusk", "\"D:\\games\"", "1:12", "backslash"},
             {"Dusk", "{en: Ready?, zh: 好}", "1:17", "'?'"},
             {"Dusk", "{en: One, and two}", "1:17", "comma has cut"},
             {"[scout]", "{scout: 1,5}", "18:22", "decimal comma"},
             {"points", "pionts", "9:5", "did you mean 'points'"},
             {"[scout]", "[scuot]", "18:13", "did you mean 'scout'"},
             {"[scout]", "[]", "18:5", "no disk"},
             {"points: 10", "Size: 2", "9:5", "twice: on line 8"},
             {"disks: [scout]", "trials: 4", "18:5", "new entry with '- '"},
             {"Dusk", "{en: Dusk, cn: 黄昏}", "1:18", "zh"},
             {"Dusk", "{en: Dusk zh: 黄昏}", "1:19", "comma"},
             {"Dusk", "*other", "1:7", "its own file"},
             {"Dusk", R"("\uD83D")", "1:14", "escape"},
             {"points: 10", "points 10", "9:11", "colon is missing"},
             {"size: 1.5\n    points: 10", "size：1.5\n    points：10", "9:11", "full-width colon"},
             {"points: 10", "points: 1.5", "9:13", "whole number"},
             {"points: 10", "points: １０", "9:13", "full-width"},
             {"points: 10", "split: { into: scout }", "9:14", "loop"},
             {"    size", "\tsize", "8:1", "a tab"},
             {"    size", "　　size", "8:1", "full-width space"},
             {"size: 1.5", "size：1.5", "8:9", "full-width colon"},
             {"size: 1.5", "size:\u00a01.5", "8:10", "no-break space"},
             {"size: 1.5", "size:1.5", "8:9", "space is missing"},
             {"size: 1.5", "size:", "8:5", "no value"},
             {"- trials", "-trials", "16:3", "space is missing"},
             {"1.5", "1,5", "8:11", "decimal comma"},
             {"1.5", "0", "8:11", "from 0.1 to 50"},
             {"[0.1, 0.3]", "[0,1, 0,3]", "13:8", "decimal comma"},
             {"[9, 12]", "[9，12]", "17:13", "full-width comma"},
             {"[9, 12]", "[12, 9]", "17:12", "[9, 12]"},
             {"[9, 12]", "[9, 12", "17:12", "never closed"},
             {"2.5", ".inf", "3:12", "finite"},
             {"    x: 0\n", "", "11:3", "'x' is missing"},
             {"trials: 3", "count: 10001", "16:12", "from 1 to 10000"},
             {"trials: 3", "sustain: 3", "16:5", "needs 'seconds'"},
             {"name: Dusk", "format: 2", "1:9", "newer"},
             {"name: Dusk", "name: &a [*a]", "1:7", "nesting"},
             {"name: Dusk", "extends: arcad", "1:10", "did you mean 'arcade'"},
             {"name: Dusk", "cards: { c: { name: C, effects: [{ effect: slo }] } }", "1:44",
              "did you mean 'slow'"},
             {"name: Dusk", "pool: { expiry: 1,5 }", "1:19", "decimal comma"},
             {"name: Dusk", "pool: { expiry:1 }", "1:9", "space is missing"},
             {"rounds:", "---\nrounds:", "15:1", "would be ignored"},
         })
    {
        const std::string report = Complaints(Edited(one.from, one.to));
        EXPECT_THAT(report, HasSubstr(fmt::format("t.yaml:{}: error: ", one.place))) << one.to;
        EXPECT_THAT(report, HasSubstr(one.words)) << one.to;
    }
}

TEST(PresetReader, MistakesOfSyntaxAndOfMeaningAreReportedInOneRun)
{
    const Diagnostics errors =
        TestReader()
            .ReadText(Edited("2.5", "strong",
                             Edited("size: ", "size：",
                                    Edited("    x", "\tx", Edited("[scout]", "[rocket]")))),
                      "t.yaml")
            .diagnostics;
    std::vector<int> lines(errors.size());
    std::ranges::transform(errors, lines.begin(),
                           [](const Diagnostic& error) { return error.location.line; });
    EXPECT_THAT(lines, testing::ElementsAre(3, 8, 12, 18));
}

TEST(PresetReader, OneMistakeGivesOneError)
{
    for (const std::string& yaml : {Edited("color", "colr"), Edited("disks:\n", "disk:\n"),
                                    Edited("[scout]", "{scout:2}"), Edited("size: ", "size ")})
        EXPECT_EQ(TestReader().ReadText(yaml, "t.yaml").diagnostics.size(), 1) << Complaints(yaml);
}

TEST(PresetReader, TextIsNeverTakenForASlip)
{
    for (const char* name :
         {"\n  \"one\n  two\"", "\n  one\n  two", " one\n  two", " >\n  one\n  two"})
        EXPECT_EQ(PresetOf(Edited(" Dusk", name)).name.english, "one two");
    EXPECT_EQ(
        PresetOf(Edited("name: Dusk", "name: 规则：打，飞碟\ndescription: |\n  a:b\n  注意：\"x"))
            .description.english,
        "a:b\n注意：\"x");
}

TEST(PresetReader, WhatYamlAllowsIsRead)
{
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"\n  https://example.org/a", "https://example.org/a"},
        {" Write to\n  mailto:a@example.org", "Write to mailto:a@example.org"},
        {"\n  -ish weather", "-ish weather"},
        {"\n  注意：小心\n  at 12:30", "注意：小心 at 12:30"},
        {R"( "\uD83D\uDEF8 \\uD83D\\uDEF8")", "🛸 \\uD83D\\uDEF8"},
        {R"( "a\_b\Né")", "a\u00a0b\u0085é"},
        {" { en:\n    Dusk }\nx-tool: !odd { [1]: 2, a: 1, a: 2 }", "Dusk"}};
    for (const auto& [written, meant] : cases)
        EXPECT_EQ(PresetOf(Edited(" Dusk", written)).name.english, meant);
    EXPECT_EQ(
        PresetOf(
            "{\n\"disks\":{\n\"a\":{\"color\":\"red\",\n\"size\":3}},\"launchers\":{\"a\":{\"x\":0,"
            "\"y\":0,\"angle\":45}},\n\t\"rounds\":[\n{\"speed\":9}\n]}")
            .disks.at(0)
            .sizeMetres.min,
        3);
}

TEST(PresetReader, EitherSpellingIsReadAndAHolderKeepsAnchors)
{
    const std::string british = Resolved(Edited("points: 10", "armour: 2"));
    EXPECT_EQ(Resolved(Edited("color", "Colour", Edited("points: 10", "armor: 2"))), british);
    EXPECT_EQ(
        Resolved("x-hull: &hull { colour: red, armor: 2 }\n" + Edited("points: 10", "<<: *hull")),
        british);
    EXPECT_THAT(Complaints(Edited("points: 10", "colour: red")), HasSubstr("as 'color' on line 7"));
    EXPECT_EQ(PresetOf("extends: arcade\ndisks: { tank: { armor: 5 } }").disks.at(4).armour, 5);
}

TEST(PresetReader, NullRemovesWhatIsInheritedAndEachFileHasItsOwnName)
{
    const Preset arcade = BuiltIn("arcade");
    const Preset preset =
        PresetOf("extends: arcade\ncards: { gamble: null }\nobstacles: ~\nscoring:\n"
                 "disks:\n  tank: { armour: null }\n  friend: null");
    EXPECT_EQ(preset.cards.size(), arcade.cards.size() - 1);
    EXPECT_EQ(preset.deck.start.size(), arcade.deck.start.size() - 1);
    EXPECT_TRUE(preset.obstacles.empty());
    EXPECT_TRUE(preset.rounds.at(1).lead.empty());
    EXPECT_EQ(preset.disks.at(4).armour, 0);
    EXPECT_EQ(preset.scoring.perfectPoints, 500) << "an empty heading removes nothing";
    EXPECT_EQ(preset.name.In(Language::Chinese), "test");
    EXPECT_THAT(Complaints("extends: arcade\ncards: { gambel: null }"),
                HasSubstr("did you mean 'gamble'"));
    EXPECT_THAT(Complaints("extends: arcade\ndisks: { mite: null }"),
                HasSubstr("removed with null"));
}

TEST(PresetReader, AKeyThatCanHaveNoEffectGetsAWarningAtItsLine)
{
    const std::string card = "cards: { c: { name: C, effects: [{ effect: slow }] } }\n";
    const std::initializer_list<std::array<std::string, 3>> cases{
        {"trials: 3", "quota: 1", "16:5: warning: a missed quota is forgiven"},
        {"trials: 3", "stagger: 1", "16:5: warning: 'stagger'"},
        {"trials: 3", "stagger: 1\n    sustain: 2\n    seconds: 9", "16:5: warning: 'stagger'"},
        {"points: 10", "bounce: 1", "9:5: warning: 'bounce'"},
        {"x: 0", "weight: 3\n    x: 0", "12:5: warning: 'weight'"},
        {"name: Dusk", "obstacles: { rock: { x: 1, y: 1 } }", "1:14: warning: 'rock'"},
        {"name: Dusk", "scoring: { streak: { max: 3 } }", "1:22: warning: 'max'"},
        {"name: Dusk", "scoring: { chain: 3 }", "1:12: warning: 'chain'"},
        {"name: Dusk", "deck: { hand: 3 }", "1:9: warning: 'hand'"},
        {"name: Dusk", "grace: 0", "1:1: warning: 'grace'"},
        {"name: Dusk", card + "deck: { draft: 1 }", "2:9: warning: 'draft'"},
        {"name: Dusk", card + "deck: { start: [c], energy: 0 }", "never be played"},
        {"name: Dusk", Edited("slow", "shells", card) + "deck: { start: [c] }",
         "without a round's 'shells'"},
        {"trials: 3\n    speed: [9, 12]\n    disks: [scout]",
         "{ trials: 10, quota: 9, speed: 9 }\nrepeat: { times: 5, more: 0.2 }",
         "in lap 2, a quota of 11"}};
    for (const auto& [from, to, words] : cases)
        EXPECT_THAT(Complaints(Edited(from, to)), HasSubstr(words));
    for (const std::string grace : {"grace: 0\n", "grace: 1\n"})
        EXPECT_EQ(Complaints(grace + Edited("trials: 3", "quota: 1")), "");
}

TEST(PresetReader, WhatIsTooLargeIsRefused)
{
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i)
        bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
    EXPECT_THAT(Complaints(bomb), HasSubstr("aliases"));
    EXPECT_THAT(Complaints("a: " + std::string(5000, '[') + std::string(5000, ']')),
                HasSubstr("nesting"));
    EXPECT_THAT(Complaints("{a: 1},"), HasSubstr("error"));
    EXPECT_THAT(Complaints("# nothing\n"), HasSubstr("empty"));
    EXPECT_THAT(Complaints(Gallery("big: { color: red, split: { into: plain, count: 12 } }",
                                   "count: 1000, lead: [big]")),
                HasSubstr("10000 in flight"));
    const TempFolder folder;
    EXPECT_THAT(TestReader()
                    .Read(folder.Write("big.yaml", std::string(2 << 20, '#')))
                    .diagnostics.at(0)
                    .cause,
                HasSubstr("1 MiB"));
}

TEST(PresetReader, ExtendsMergesMapsReplacesListsAndBlamesTheRightFile)
{
    const TempFolder folder;
    folder.Write("sub/base.yaml", kClean);
    const auto top = folder.Write(
        "top.yaml",
        "extends: sub/base.yaml\ndisks: { SCOUT: { points: 7 } }\nrounds: [{ speed: 8 }]");
    const Preset preset = TestReader().Read(top).Checked();
    EXPECT_EQ(preset.disks.at(0).points, 7);
    EXPECT_EQ(preset.disks.at(0).sizeMetres.min, 1.5F);
    EXPECT_EQ(preset.rounds.at(0).trials, 1);

    folder.Write("sub/base.yaml", Edited("1.5", "wide"));
    EXPECT_THAT(TestReader().Read(top).diagnostics.at(0).Headline(), HasSubstr("base.yaml:8:11"));
    folder.Write("sub/base.yaml", "extends: ../top.yaml");
    EXPECT_THAT(TestReader().Read(top).diagnostics.at(0).cause, HasSubstr("itself"));
}

TEST(PresetReader, WarnsOfWhatIsLegalButSurelyUnmeant)
{
    EXPECT_EQ(Complaints(std::string(kClean)), "");
    EXPECT_THAT(Complaints(Edited("[25, 50]", "180")),
                HasSubstr("11:3: warning: most disks from 'west' leave the field at once"));
    EXPECT_THAT(Complaints(Edited("[25, 50]", "80")), HasSubstr("through the top"));
    EXPECT_THAT(Complaints(Edited("disks:\n", "disks:\n  spare: { color: red }\n")),
                HasSubstr("'spare' is unused"));
    EXPECT_THAT(Complaints(Edited("trials: 3", "count: 9\n    shells: 2\n    quota: 3")),
                HasSubstr("break only 2"));
    EXPECT_THAT(Complaints(Edited("points: 10", "armour: 2",
                                  Edited("trials: 3", "shells: 2\n    quota: 1"))),
                HasSubstr("break only 0"));
    EXPECT_THAT(Complaints(Edited("name: Dusk", "obstacles: { rock: { x: 0, y: 0.2, size: 8 } }")),
                HasSubstr("covers launcher"));
    EXPECT_THAT(Complaints(Edited("trials: 3", "reload: 1")), HasSubstr("without 'shells'"));
    EXPECT_THAT(Complaints(Edited("Dusk", "Wave #2")),
                HasSubstr("1:7: warning: the '#' starts a comment"));
}

TEST(PresetReader, TheScoreIdChangesWithValuesButNotWithComments)
{
    const auto idOf = [](const std::string& yaml) {
        return TestReader().ReadText(yaml, "t.yaml").scoreId;
    };
    EXPECT_EQ(idOf(Edited("\n", " # note\r\n")), idOf(std::string(kClean)));
    EXPECT_NE(idOf(Edited("1.5", "9")), idOf(std::string(kClean)));
}

TEST(PresetReader, TheGameIdFollowsTheGameAndNotItsSpelling)
{
    const auto idOf = [](const std::string& yaml) {
        return TestReader().ReadText(yaml, "t.yaml").gameId;
    };
    const std::string two =
        Edited("[scout]", "[scout, ace]", Edited("disks:\n", "disks:\n  ace: { color: red }\n"));
    for (const std::string& same :
         {Edited("points: 10", "points: 10.0", two), Edited("Dusk", "Dawn", two), Resolved(two),
          Edited("trials: 3", "trials: 3\n    hint: Hello\n    wind: -0", two),
          Edited("color", "colour", two), Edited("[scout, ace]", "{ ACE: 1, scout: 1 }", two),
          Edited("    disks: [scout, ace]\n", "", two),
          Edited("launchers:", "  ace: { size: [2, 2], color: '#ef4444' }\nlaunchers:") +
              "    lead: []\n"})
        EXPECT_EQ(idOf(same.find("[scout]") == std::string::npos
                           ? same
                           : Edited("[scout]", "[ace, scout]", same)),
                  idOf(two))
            << same;
    for (const std::string& other :
         {Edited("1.5", "1.6", two), Edited("[scout, ace]", "[scout]", two),
          Edited("[scout, ace]", "{ ace: 2, scout: 1 }", two), Edited("kinematic", "physics", two)})
        EXPECT_NE(idOf(other), idOf(two)) << other;
}

/// Profiles hold these. If one changes, players lose a table.
TEST(BuiltInPresets, KeepTheIdsOfTheirScoreTables)
{
    std::string ids;
    for (const char* name : {"arcade", "classic", "practice", "endless", "swarm", "lesson"})
        ids += TestReader().Read(name).scoreId + ' ' + TestReader().Read(name).gameId + '\n';
    EXPECT_EQ(ids, ReadFile(SourceFolder() / "test/samples/score-ids.txt"));
}

TEST(BuiltInPresets, KeepTheScoreTablesOfReleaseTwo)
{
    std::istringstream keys(ReadFile(SourceFolder() / "test/samples/score-tables-2.0.txt"));
    int count = 0;
    for (std::string key; keys >> key; ++count)
    {
        // Invasion is another game now, and its lobby shows that table as an earlier one.
        const std::string name = key.substr(0, key.find('@'));
        EXPECT_EQ(TestReader().Read(name).gameId == key, name != "invasion") << key;
    }
    EXPECT_EQ(count, 13);
}

TEST(PresetWriter, AUsersTextStaysText)
{
    for (const char* text :
         {"null", "<<", "a: b # c", "- [x", "快艇", "\"'\\", "two\nlines", "010", "&a *b !c"})
    {
        Preset preset = PresetOf(std::string(kClean));
        preset.name = {text, text};
        preset.disks[0].id = text;
        const Preset again = PresetOf(PrintPreset(preset, AllSteps()));
        EXPECT_EQ(again.name.chinese, text);
        EXPECT_EQ(again.disks.at(0).id, text);
    }
}

TEST(PresetWriter, APrintPrintsAsItself)
{
    std::vector<Preset> presets{
        PresetOf("rules: []\ncards: {}\ncounters: { ammo: {} }\n" + std::string(kClean))};
    for (const char* folder : {"data", "data/examples"})
    {
        for (const std::filesystem::path& path : YamlFilesIn(SourceFolder() / folder))
            presets.push_back(TestReader().Read(path).Checked());
    }
    for (const Preset& preset : presets)
    {
        const std::string printed = PrintPreset(preset, AllSteps());
        EXPECT_EQ(PrintPreset(PresetOf(printed), AllSteps()), printed);
    }
}

TEST(BuiltInPresets, HaveNoWarningsAndPrintBackToTheSameGame)
{
    for (const std::filesystem::path& path : YamlFilesIn(SourceFolder() / "data"))
    {
        const PresetFile file = TestReader().Read(path);
        EXPECT_EQ(InputError(file.diagnostics).what(), std::string());
        const auto play = [](const Preset& preset) {
            TestGame game(preset, 1, MakeBot(BotKind::Skilled, 1));
            game.Tick(600);
            return game.Scene().Result();
        };
        EXPECT_EQ(play(PresetOf(PrintPreset(file.Checked(), AllSteps()))), play(file.Checked()))
            << path;
    }
}

TEST(Declarations, TheCommittedSchemaAndReferenceAreUpToDate)
{
    EXPECT_EQ(ReadFile(SourceFolder() / "data/preset.schema.json"), PresetSchema(AllSteps()))
        << "./run schema > data/preset.schema.json";
    EXPECT_EQ(ReadFile(SourceFolder() / "docs/presets.md"), PresetReference(AllSteps()))
        << "./run schema --markdown > docs/presets.md";
}

} // namespace

} // namespace ufo
