#include "controller/step/StepTable.h"
#include "engine/config/Files.h"
#include "storage/ReplayFile.h"
#include "storage/preset/PresetReader.h"
#include "support/Scripted.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

namespace ufo {

using testing::HasSubstr;

namespace {

struct Mistake
{
    std::string yaml;
    int line = 0;
    std::string cause;
    std::string mend{};
};

std::string InFlight(const std::string& steps)
{
    return Scripted(fmt::format("duck: {{ color: red, flight: [{}] }}", steps), "speed: 1");
}

std::string InRules(const std::string& rules)
{
    return Scripted("", "speed: 1", fmt::format("rules: [{}]", rules));
}

/// Those about the unused counters aside.
void ExpectOnly(Severity severity, const Mistake& mistake)
{
    Diagnostics found = TestReader().ReadText(mistake.yaml, "a.yaml").diagnostics;
    std::erase_if(found, [](const Diagnostic& one) { return one.location.line == 1; });
    ASSERT_EQ(found.size(), 1) << mistake.yaml;
    EXPECT_EQ(found[0].severity, severity) << mistake.yaml;
    EXPECT_EQ(found[0].location.line, mistake.line) << mistake.yaml;
    EXPECT_THAT(found[0].cause, HasSubstr(mistake.cause));
    EXPECT_THAT(found[0].mend, HasSubstr(mistake.mend));
    EXPECT_NE(found[0].mend, "");
}

constexpr const char* kSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>)";

} // namespace

TEST(ScriptReader, OneMistakeGivesOneErrorAtItsLineWithAFix)
{
    for (const Mistake& mistake : std::vector<Mistake>{
             {InFlight("{ do: mvoe, x: 1 }"), 4, "unknown step 'mvoe'", "'move'"},
             {InFlight("{ do: move, x: 1, secnds: 1 }"), 4, "unknown key 'secnds'", "'seconds'"},
             {InFlight("{ do: move, x: 1 }"), 4, "'seconds' is missing", "or 'speed:'"},
             {InFlight("{ do: move, x: 1, dx: 1, speed: 1 }"), 4, "'x' cannot stand beside 'dx'"},
             {InFlight("{ do: move, x: 400, speed: 1 }"), 4, "from -1 to 2"},
             {InFlight("{ do: move, via: [0.1, 0.2], speed: 1 }"), 4, "an x and a y", "[["},
             {InFlight("{ wait: 2 }"), 4, "'do' is missing", "{ do: wait"},
             {InFlight("{ do: steer }"), 4, "changes nothing"},
             {InFlight("{ do: trial }"), 4, "only in a round's own steps"},
             {InFlight("{ do: become, disk: dukc }"), 4, "unknown disk", "'duck'"},
             {InFlight("{ do: launch, from: pda }"), 4, "unknown launcher", "pad"},
             {InFlight("{ do: count, counter: lives, add: 1 }"), 4, "unknown counter 'lives'"},
             {InFlight("{ do: vanish, if: { counter: n } }"), 4, "'min' is missing", "or 'max:'"},
             {InFlight("{ do: vanish, if: { counter: n, min: 2, max: 1 } }"), 4, "never holds"},
             {InFlight("{ do: choose, weights: [1], steps: [{ do: win }, { do: lose }] }"), 4,
              "'weights' has 1"},
             {InFlight("{ do: repeat, steps: [] }"), 4, "'steps' is empty"},
             {InFlight("{ do: repeat, steps: [{ do: score, points: 1 }] }"), 4, "can take no time"},
             {InFlight("{ do: repeat, steps: [{ do: wait, seconds: [0, 1] }] }"), 4,
              "can take no time"},
             {InFlight(
                  "{ do: repeat, steps: [{ do: wait, seconds: 1, if: { counter: n, min: 1 } }] }"),
              4, "can take no time"},
             {InFlight("{ do: repeat, steps: [{ do: choose, steps: [{ do: wait, seconds: 1 }, { "
                       "do: win }] }] }"),
              4, "can take no time"},
             {InRules("{ when: hti, steps: [{ do: win }] }"), 9, "unknown event 'hti'", "'hit'"},
             {InRules("{ when: hit, of: n, steps: [{ do: win }] }"), 9, "unknown disk 'n'"},
             {InRules("{ when: hit, steps: [\n{ do: steer, turn: 9 }] }"), 10,
              "only in a disk's flight", "become"},
             {InRules("{ when: round, steps: [{ do: vanish }] }"), 9,
              "'when: round' concerns none"},
             {InRules("{ when: hit }"), 9, "'steps' is missing"},
             {Scripted("", "trials: 2, steps: [{ do: win }]"), 8, "cannot stand beside 'trials'"},
             {Scripted("", "speed: 1",
                       "cards: { a: { name: A, lasts: rnu, effects: [{ do: wide }] } }"),
              9, "round or run", "'run'"},
             {Scripted("duck: { image: malard }", "speed: 1"), 4, "no picture 'malard'",
              "'mallard'"},
             {Scripted("", "speed: 1", "name:\n  en:Hi\n  zh:Ho"), 10, "no space after"},
             {InRules("{ when: hit, steps: [{ do: say, text: Hello, world }] }"), 9,
              "a comma has cut 'world'", "quotes"},
             {Scripted("", "speed: 1", "name: { en: Ready, go }"), 9, "a comma has cut 'go'",
              "quotes"},
         })
        ExpectOnly(Severity::Error, mistake);
}

TEST(ScriptReader, WarnsOfWhatCanNeverHappen)
{
    for (const Mistake& mistake : std::vector<Mistake>{
             {InRules("{ when: time, steps: [{ do: win }] }"), 9, "a round's 'seconds'"},
             {InRules("{ when: empty, steps: [{ do: win }] }"), 9, "a round's 'shells'"},
             {InRules("{ when: dented, steps: [{ do: win }] }"), 9, "'armour'"},
             {InRules("{ when: hit, steps: [{ do: become, disk: plain }] }"), 9, "gone already"},
             {InRules("{ when: hit, steps: [{ do: slow, scale: 1 }] }"), 9, "'scale' under 1"},
             {InFlight("{ do: repeat, steps: [{ do: wait, seconds: 1 }] },\n{ do: vanish }"), 5,
              "never reached"},
             {Scripted(
                  "",
                  "steps: [{ do: repeat, steps: [{ do: launch }, { do: wait, until: clear }] }]"),
              8, "nothing ends the round"},
             {Scripted("duck: { color: red }", "steps: [{ do: launch, disk: plain }]"), 4,
              "'duck' is unused", "'launch'"},
             {Scripted("", "steps: [{ do: launch }]", "repeat: { times: 1, faster: 0.5 }"), 9,
              "a step's 'speed'"},
             {"disks: { a: { color: red } }\nlaunchers: { side: { x: 0, y: 0.5, angle: 0 } "
              "}\nrounds: [{ steps: [{ do: launch }] }]",
              3, "never seen"},
             {Scripted("", "speed: 1, interval: 3"), 8, "a second trial"},
             {Scripted("", "speed: 5", "scoring: { speed: { over: 6, points: 1 } }"), 9,
              "faster than 'over'"},
         })
        ExpectOnly(Severity::Warning, mistake);
}

TEST(ScriptReader, AnOfThatNullHasEmptiedMeansNoneAndNotAll)
{
    const TempFolder folder;
    folder.Write("base.yaml",
                 Scripted("duck: { color: red }", "speed: 30",
                          "rules: [{ when: escaped, of: [duck], steps: [{ do: lose }] }]"));
    const Preset preset =
        BuiltIn(folder.Write("top.yaml", "extends: base.yaml\ndisks: { duck: null }"));
    TestGame game(PrintPreset(preset, AllSteps()));
    game.RunToEnd();
    EXPECT_EQ(game.State().outcome, Outcome::Completed);
}

TEST(ScriptReader, AScoreTableFollowsTheStepsAndNotTheirSpellingTextOrPictures)
{
    const auto idOf = [](const std::string& steps, const std::string& look = "") {
        return TestReader()
            .ReadText(Scripted(fmt::format("duck: {{ color: red, {} flight: [{}] }}", look, steps),
                               "speed: 1"),
                      "a.yaml")
            .gameId;
    };
    const std::string id = idOf("{ do: move, seconds: 1 }, { do: say, text: A }");
    EXPECT_EQ(
        idOf("{ seconds: 1.0, effect: MOVE, ease: linear }, { do: say, text: B }", "image: teal,"),
        id);
    EXPECT_NE(idOf("{ do: move, seconds: 1, x: 0 }, { do: say, text: A }"), id);
}

TEST(Pictures, AreFoundBesideTheFileThatNamesThemAndTravelInReplaysAndPrints)
{
    std::string replayText;
    std::string printed;
    {
        const TempFolder folder;
        std::filesystem::create_directory(folder.Path() / "base");
        folder.Write("base/鸭.svg", kSvg);
        folder.Write("鸭.svg", std::string(kSvg) + ' ');
        folder.Write("base/base.yaml", Scripted("duck: { image: 鸭.svg }", "speed: 1"));
        const Preset preset = BuiltIn(folder.Write(
            "top.yaml", "extends: base/base.yaml\ndisks: { plain: { image: 鸭.svg } }"));
        replayText = PrintReplay(TestGame(preset).Runner().Recording(), AllSteps());
        printed = PrintPreset(preset, AllSteps());
    }
    const TempFolder elsewhere;
    for (const Preset& preset :
         {ReadReplay(elsewhere.Write("game.yaml", replayText), AllSteps()).setup.preset,
          PresetOf(printed)})
    {
        EXPECT_EQ(PictureOf(preset, preset.disks[0])->bytes, std::string(kSvg) + ' ');
        EXPECT_EQ(PictureOf(preset, preset.disks[1])->bytes, kSvg);
    }
}

TEST(Pictures, OfTheDesignersOwnAreSuggested)
{
    const TempFolder folder;
    folder.Write("missile.svg", kSvg);
    for (const std::string name : {"missile", "misile.svg", "missile.png"})
    {
        const PresetFile file = TestReader().Read(
            folder.Write("a.yaml", Scripted("duck: { image: " + name + " }", "speed: 1")));
        EXPECT_THAT(file.diagnostics.at(0).mend, HasSubstr("missile.svg"));
    }
}

TEST(Pictures, ThatAreNoneOrCutShortOrTooLargeAreRefusedAtTheirLine)
{
    const std::string png(
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\0\0\0\0\x01\x08\x06\0\0\0sums\0\0\0\x09IDAT", 41);
    const TempFolder folder;
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {"GIF89a", "not an SVG, PNG, JPEG or WebP"},
             {"<svg><circle", "cut short"},
             {"<svg></svg>", "shows nothing"},
             {png.substr(0, 20), "cut short"},
             {png, "8192 pixels"},
             {kSvg + std::string(kMostPictureBytes, ' '), "16 MiB"}})
    {
        folder.Write("duck.png", bytes);
        const PresetFile file = TestReader().Read(
            folder.Write("a.yaml", Scripted("duck: { image: duck.png }", "speed: 1")));
        EXPECT_THAT(file.diagnostics.back().cause, HasSubstr(cause));
        EXPECT_EQ(file.diagnostics.back().location.line, 4);
    }
}

TEST(Pictures, AreFoundInAnyCaseAndAPhotoSurvivesAPrint)
{
    const TempFolder folder;
    std::filesystem::create_directory(folder.Path() / "Art");
    const std::string photo =
        ReadFile(SourceFolder() / "test/pictures/progressive.jpg") + std::string(2 << 20, 'x');
    folder.Write("Art/Duck.PNG", photo);
    const Preset preset =
        BuiltIn(folder.Write("a.yaml", Scripted("duck: { image: art/duck.png }", "speed: 1")));
    const Preset again = BuiltIn(folder.Write("b.yaml", PrintPreset(preset, AllSteps())));
    EXPECT_TRUE(again.pictures.at(0).bytes == photo);
    EXPECT_THAT(TestReader()
                    .Read(folder.Write("c.yaml", std::string(2 << 20, '#')))
                    .diagnostics.at(0)
                    .cause,
                HasSubstr("limit of 1 MiB"));
}

TEST(Pictures, FromOutsideTheGamesFolderAreShownButNeverPassedOn)
{
    const TempFolder home;
    const std::filesystem::path own = home.Write("holiday.svg", kSvg);
    std::filesystem::create_directory(home.Path() / "game");
    std::filesystem::create_symlink(own, home.Path() / "game/link.svg");
    for (const std::string& name :
         {own.string(), std::string("../holiday.svg"), std::string("link.svg")})
    {
        const PresetFile file = TestReader().Read(
            home.Write("game/a.yaml", Scripted("duck: { image: " + name + " }", "speed: 1")));
        EXPECT_EQ(PictureOf(file.Checked(), file.Checked().disks[1])->bytes, kSvg);
        EXPECT_THAT(file.diagnostics.back().cause, HasSubstr("outside"));

        const std::string replay =
            PrintReplay(TestGame(file.Checked()).Runner().Recording(), AllSteps());
        EXPECT_TRUE(ReadReplay(home.Write("replay.yaml", replay), AllSteps())
                        .setup.preset.pictures.empty());
        EXPECT_TRUE(PresetOf(PrintPreset(file.Checked(), AllSteps())).pictures.empty());
    }
}

TEST(Texts, InOneLanguageOverAPlainOneKeepThatAsTheOther)
{
    const TempFolder folder;
    folder.Write("base.yaml", Scripted("", "speed: 1", "name: Pond\ndescription: 池塘"));
    const Preset preset = BuiltIn(folder.Write(
        "a.yaml", "extends: base.yaml\nname: { zh: 池 }\ndescription: { en: A pond }"));
    EXPECT_EQ(preset.name.english + preset.name.chinese, "Pond池");
    EXPECT_EQ(preset.description.english + preset.description.chinese, "A pond池塘");
}

TEST(Hints, FitTheMistake)
{
    EXPECT_EQ(TestReader().Read("classic", {"rounds.1.wind=[-3,3]"}).diagnostics.at(0).mend,
              "write a number, with no brackets");
    const auto hintFor = [](const std::string& key) {
        return TestReader()
            .ReadText("extends: classic\n" + key + ": []", "a.yaml")
            .diagnostics.at(0)
            .mend;
    };
    EXPECT_THAT(hintFor("weather"), HasSubstr("choose from"));
    EXPECT_EQ(hintFor("ronds"), "did you mean 'rounds'?");
}

} // namespace ufo
