#include "app/AppFixture.h"
#include "controller/step/StepTable.h"
#include "engine/config/Files.h"
#include "engine/config/LocalText.h"
#include "engine/gui/Canvas.h"
#include "engine/math/Vec2.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/replay/Replay.h"
#include "storage/ReplayFile.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"

#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace ufo {

namespace {

struct Program : AppFixture
{
    /// Saves as an editor does, by rename, and gives the game a second.
    void Save(const std::string& name, const std::string& yaml)
    {
        WriteFile(folder.Path() / name, yaml);
        Frames(10, 0.1);
    }

    void Win()
    {
        for (int i = 0; i < 20 && State().phase != GamePhase::Over; ++i)
        {
            Click(kScreen.Centre());
            Frames(6);
        }
        ASSERT_EQ(State().outcome, Outcome::Completed);
    }
};

TEST_F(Program, SavingAnExtendedFileReloadsAtTheCurrentRoundEvenWithoutFocus)
{
    folder.Write("base.yaml", StillTargets(3));
    game.seed.reset();
    OpenText("extends: base.yaml");
    const Seed seed = State().seed;
    Click(kScreen.Centre());
    Frames(6);
    PushWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    Save("base.yaml", StillTargets(3, "description: Edited"));
    EXPECT_EQ(app->Runner().Scene().View().preset.description.english, "Edited");
    EXPECT_EQ(State().round.number, 2);
    EXPECT_EQ(State().score, 5);
    EXPECT_EQ(State().seed, seed);
    EXPECT_FALSE(IsPaused());
    EXPECT_GT(State().tick, 0);
}

TEST_F(Program, AReloadKeepsCountersAndRelicsAndASavedPictureCausesOne)
{
    const std::string square = R"(<svg><rect width="2" height="2"/></svg>)";
    folder.Write("dot.svg", square);
    folder.Write("base.yaml", StillTargets(3, R"(counters: { hits: {}, spare: {} }
rules: [{ when: hit, steps: [{ do: count, counter: hits, add: 1 }] }]
cards: { charm: { name: Charm, lasts: run, effects: [{ do: shells }] } }
deck: { draft: 1 })"));
    OpenText("extends: base.yaml\ndisks: { a: { image: dot.svg } }");
    Click(kScreen.Centre());
    Frames(6);
    app->Runner().Scene().Draft(0);
    Frames(6);
    Save("dot.svg", R"(<svg width="2" height="2"><circle r="1"/></svg>)");
    EXPECT_NE(app->Runner().Scene().View().preset.pictures.at(0).bytes, square);
    Save("test.yaml", "extends: base.yaml\ncounters: { spare: { start: 7 } }");
    EXPECT_EQ(Extras().counters, (std::vector{1, 7}));
    EXPECT_EQ(Extras().hand.Relics().size(), 1);

    const auto file = folder.Write("game.yaml", PrintReplay(app->Runner().Recording(), AllSteps()));
    EXPECT_EQ(ExtrasState(ReadReplay(file, AllSteps()).setup).counters, Extras().counters);
}

TEST_F(Program, StepsThatPassALimitShowTheirLineAndSetNoRecord)
{
    OpenText(StillTargets(1, "counters: { n: {} }\nrules: [&r { when: counter, steps: [{ do: "
                             "count, counter: n, add: 1 }] }, { <<: *r, when: hit }]"));
    Click(kScreen.Centre());
    Frames(90);
    ASSERT_EQ(Status().errors.size(), 1);
    EXPECT_EQ(Status().errors[0].location.line, 7);
    EXPECT_FALSE(Status().standing.isCounted);
}

TEST_F(Program, TheMenuListsTheExamplesUnderTheirOwnHeading)
{
    app.emplace(game, window).Manager().ShowMenu();
    Frames(2);
    Press(SDLK_DOWN);
    Press(SDLK_RETURN);
    EXPECT_EQ(Status().examples.size(), 10);
    Click({280, 646});
    Click({640, 150});
    Frames(2);
    EXPECT_EQ(app->Runner().Scene().View().preset.name.english, "Formation");
}

TEST_F(Program, RewindingAScriptedGameInTheInspectorComesBackToTheSameGame)
{
    game.bot = BotKind::Novice;
    Open("formation");
    Press(SDLK_F1);
    for (int tab = 0; tab < 5; ++tab)
        Press(SDLK_TAB);
    Frames(150, 4.0 / 60);
    const GameResult before = app->Runner().Scene().Result();
    app->Manager().Seek(200);
    Frames(3);
    app->Manager().Seek(before.ticks);
    Frames(3);
    EXPECT_GT(before.score, 0);
    EXPECT_EQ(app->Runner().Scene().Result(), before);
}

TEST_F(Program, RewindingAGameWithBodiesComesBackToTheSameGame)
{
    game.bot = BotKind::Spam;
    for (const char* name : {"pegs", "intercept", "merge", "quiz"})
    {
        Open(name);
        app->Manager().Seek(600);
        Frames(2);
        const GameResult before = app->Runner().Scene().Result();
        app->Manager().Seek(200);
        Frames(2);
        EXPECT_EQ(State().tick, 200) << name;
        app->Manager().Seek(before.ticks);
        Frames(2);
        EXPECT_GT(State().tally.shots, 5) << name;
        EXPECT_EQ(app->Runner().Scene().Result(), before) << name;
    }
}

TEST_F(Program, ABrokenSaveShowsItsErrorsWhileTheLastGoodVersionPlaysOn)
{
    OpenText(StillTargets(2));
    Save("test.yaml", StillTargets(2, "nmae: x"));
    EXPECT_EQ(Status().errors.size(), 1);
    EXPECT_GT(State().tick, 30);
    Save("test.yaml", StillTargets(2));
    EXPECT_TRUE(Status().errors.empty());
}

TEST_F(Program, AWholeRunSetsARecordAndIsKeptAsTheLastGame)
{
    OpenText(StillTargets(2));
    Win();
    EXPECT_TRUE(Status().standing.isRecord);
    Frames(90);
    Press(SDLK_r);
    EXPECT_EQ(State().score, 0);
    app->Manager().Quit();
    app.reset();
    const Replay last = ReadReplay(folder.Path() / "hit-ufo/last-game.yaml", AllSteps());
    EXPECT_EQ(last.result.score, 10);
    EXPECT_EQ(CheckReplay(last).divergedAtTick, std::nullopt);
}

TEST_F(Program, AnEditedPresetARewoundGameAndABotSetNoRecord)
{
    OpenText(StillTargets(2));
    Save("test.yaml", StillTargets(1));
    Win();
    EXPECT_FALSE(Status().standing.isCounted);

    OpenText(StillTargets(2));
    app->Manager().Seek(0);
    Frames(2);
    app->Manager().SetPaused(false);
    Win();
    EXPECT_FALSE(Status().standing.isCounted);

    game.bot = BotKind::Perfect;
    OpenText(StillTargets(2));
    Win();
    EXPECT_FALSE(Status().standing.isCounted);
    EXPECT_FALSE(std::filesystem::exists(folder.Path() / "hit-ufo/profile.yaml"));
}

TEST_F(Program, TheMenuListsThePlayersPresetsABrokenOneWithItsError)
{
    folder.Write("hit-ufo/presets/bad.yaml", "extends: classic\nnmae: x");
    folder.Write("hit-ufo/presets/good.YML", StillTargets(1, "name: 傍晚"));
    Open("classic");
    app->Manager().RefreshPresets();
    ASSERT_EQ(Status().presets.size(), 8);
    EXPECT_THAT(Status().presets[6].error, testing::StartsWith("bad.yaml:2:1: error: unknown key"));
    EXPECT_EQ(Status().presets[7].name.In(Language::Chinese), "傍晚");
}

TEST_F(Program, AReplayIsOnlyWatchedUntilTheInspectorTakesItOver)
{
    const Replay replay = ReadReplay(SourceFolder() / "data/replays/lesson.yaml", AllSteps());
    app.emplace(game, window).Manager().Watch(replay, {});
    Frames(2);
    Click({200, 200});
    EXPECT_EQ(State().tally.shots, 0);
    Press(SDLK_F1);
    Click({200, 200});
    Press(SDLK_F1);
    Click({200, 200});
    EXPECT_EQ(State().tally.shots, 2);
    app->Manager().Quit();
    EXPECT_EQ(ReadReplay(folder.Path() / "hit-ufo/last-game.yaml", AllSteps()).commands.size(), 2);
}

TEST_F(Program, DroppingAFileOnTheWindowPlaysIt)
{
    Open("classic");
    SDL_Event drop{SDL_DROPFILE};
    drop.drop.file = SDL_strdup(folder.Write("dropped.yaml", StillTargets(1)).c_str());
    SDL_PushEvent(&drop);
    Frames(1);
    EXPECT_EQ(app->Runner().Scene().View().preset.name.english, "dropped");
}

TEST_F(Program, DroppingABrokenFileLeavesTheRunningPresetWatched)
{
    OpenText(StillTargets(2));
    app->Manager().Open(folder.Write("broken.yaml", "["));
    Save("test.yaml", StillTargets(2, "name: Edited"));
    EXPECT_EQ(app->Runner().Scene().View().preset.name.english, "Edited");
    Save("broken.yaml", StillTargets(2));
    EXPECT_EQ(app->Runner().Scene().View().preset.name.english, "broken");
}

TEST_F(Program, EveryWayOfLeavingAGameKeepsItsScoreOnce)
{
    std::size_t runs = 0;
    for (const auto leave : {&GameManager::ShowMenu, &GameManager::Restart,
                             &GameManager::PlayDefault, &GameManager::Quit})
    {
        OpenText(StillTargets(3));
        Click(kScreen.Centre());
        (app->Manager().*leave)();
        Frames(3);
        app->Manager().Quit();
        const Profile profile = ProfileStore(folder.Path() / "hit-ufo/profile.yaml", {}).Current();
        ASSERT_EQ(profile.scores.size(), 1) << "a game in which nothing was done is no run";
        EXPECT_EQ(profile.scores[0].recent.size(), ++runs);
        EXPECT_EQ(profile.scores[0].best, 5);
    }
    Open("classic");
    app->Manager().Quit();
    EXPECT_EQ(ReadReplay(folder.Path() / "hit-ufo/last-game.yaml", AllSteps()).result.score, 5);
}

TEST_F(Program, ATableOfTheFirstReleaseIsFoundAndThenOutlivesARespelling)
{
    const std::string preset = ReadFile(SourceFolder() / "test/samples/preset-1.yaml");
    folder.Write("hit-ufo/profile.yaml", ReadFile(SourceFolder() / "test/samples/profile-1.yaml"));
    folder.Write("hit-ufo/presets/._preset-1.yaml", "hidden");
    for (const std::string& text : {preset, PrintPreset(PresetOf(preset), AllSteps())})
    {
        folder.Write("hit-ufo/presets/preset-1.yaml", text);
        Open("classic");
        app->Manager().RefreshPresets();
        EXPECT_EQ(std::ranges::count(Status().presets, 41200, &PresetEntry::best), 1);
        EXPECT_EQ(std::ranges::count(Status().presets, "._preset-1.yaml", &PresetEntry::fileName),
                  0);
    }
}

} // namespace

} // namespace ufo
