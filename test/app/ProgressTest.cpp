#include "app/AppFixture.h"
#include "app/Library.h"
#include "engine/gui/Canvas.h"
#include "model/Profile.h"
#include "storage/ProfileStore.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace ufo {

namespace {

struct Returning : AppFixture
{
    void OpenRanked(const std::string& name = "test.yaml", const std::string& more = {})
    {
        std::filesystem::create_directories((folder.Path() / name).parent_path());
        Open(folder.Write(name,
                          StillTargets(1, more + R"(ranks: [{ name: A }, { name: B }, { name: C }]
cards: { c: { name: C, unlock: { wins: 1 }, effects: [{ do: slow }] } }
deck: { draft: 1 })")));
    }

    void Win(Vec2 point = kScreen.Centre())
    {
        Frames(2);
        Click(point);
        Frames(120);
        ASSERT_EQ(State().outcome, Outcome::Completed);
    }

    Profile Saved() const
    {
        return ProfileStore(folder.Path() / "hit-ufo/profile.yaml", {}).Current();
    }
};

TEST_F(Returning, PlayLeadsThroughTheLobbyToTheFirstGameOfTheMenu)
{
    app.emplace(game, window).Manager().ShowMenu();
    Frames(1);
    Press(SDLK_RETURN);
    ASSERT_TRUE(Status().lobby);
    Frames(40);
    Press(SDLK_RETURN);
    EXPECT_EQ(Status().mode, AppMode::Playing);
    EXPECT_EQ(app->Runner().Scene().View().preset.name.english, "Invasion");
}

TEST_F(Returning, AWinUnlocksItsCardsAndOnlyAWinAtTheTopRankOpensTheNext)
{
    OpenRanked();
    EXPECT_EQ(Extras().locked.size(), 1);
    for (const int rank : {0, 0, 1})
    {
        app->Manager().StartRun({rank});
        Win();
        EXPECT_EQ(Saved().progress.at(0).openRank, rank + 1);
    }
    EXPECT_TRUE(Extras().locked.empty());
    EXPECT_EQ(Saved().progress.at(0).wins, 3);
}

TEST_F(Returning, GamesOfOneNameHaveEachTheirOwnProgressWhichOutlastsAnEditAndAMove)
{
    OpenRanked("mine/invasion.yaml");
    Win();
    EXPECT_EQ(Saved().ProgressIn("invasion").wins, 0);
    OpenRanked("theirs/invasion.yaml", "grace: 3\n");
    EXPECT_EQ(Extras().locked.size(), 1);
    OpenRanked("mine/invasion.yaml", "grace: 2\n");
    EXPECT_TRUE(Extras().locked.empty());
    OpenRanked("moved/invasion.yaml");
    EXPECT_TRUE(Extras().locked.empty());
}

TEST_F(Returning, ProgressUnderANameAloneStaysWithTheBuiltInGameOrGoesToTheFile)
{
    std::filesystem::create_directory(folder.Path() / "hit-ufo");
    folder.Write(
        "hit-ufo/profile.yaml",
        "format: 2\nprogress: { invasion: { round: 9, wins: 1 }, pond: { round: 1, wins: 1 } }");
    OpenRanked("invasion.yaml");
    EXPECT_EQ(Extras().locked.size(), 1);
    OpenRanked("pond.yaml");
    EXPECT_TRUE(Extras().locked.empty());
    EXPECT_EQ(Saved().ProgressIn("invasion").wins, 1);
}

TEST_F(Returning, ARunThatIsKeptHalfWayCountsOnce)
{
    OpenText(StillTargets(2));
    Click(kScreen.Centre());
    app->Manager().KeepRunSoFar();
    EXPECT_EQ(Saved().scores.at(0).best, 5);
    Frames(120);
    Win();
    EXPECT_EQ(Saved().scores.at(0).best, 10);
    EXPECT_EQ(Saved().scores.at(0).recent.size(), 1);
    EXPECT_TRUE(Status().standing.isRecord);
}

TEST_F(Returning, OneClickInAPauseEndsNoRun)
{
    constexpr Vec2 kKeep{510, 418};
    constexpr Vec2 kEnd{770, 418};
    for (const float y : {298.0F, 496.0F, 562.0F})
    {
        OpenText(StillTargets(2));
        Click(kScreen.Centre());
        Press(SDLK_ESCAPE);
        for (const Vec2 point : {Vec2{640, y}, kKeep, Vec2{640, y}})
        {
            Frames(40);
            Click(point);
            ASSERT_TRUE(State().score == 5 && !app->Manager().IsQuitting());
        }
        Frames(40);
        Click(kEnd);
        EXPECT_TRUE(State().score == 0 || app->Manager().IsQuitting());
    }
}

TEST_F(Returning, TheDailyRunIsTheSameForEverybodyAndAfterARestart)
{
    OpenRanked();
    app->Manager().StartRun({.isDaily = true});
    Frames(2);
    const Seed seed = State().seed;
    app->Manager().Restart();
    Frames(2);
    EXPECT_EQ(State().seed, seed);
    EXPECT_GE(seed, SeedOfDay(2020, 1, 1));
    EXPECT_LE(seed, SeedOfToday());
    EXPECT_TRUE(Extras().locked.empty());
}

TEST_F(Returning, TheAimAssistTurnsANearMissIntoAHitAndMarksTheScore)
{
    const Vec2 beside = kScreen.Centre() + Vec2{110, 0};
    OpenRanked();
    Click(beside);
    EXPECT_EQ(State().score, 0);
    app->Manager().ChangeSettings({.hasAimHelp = true});
    Win(beside);
    EXPECT_TRUE(Saved().scores.at(0).isBestAssisted);
    EXPECT_TRUE(Saved().scores.at(0).recent.at(0).isAssisted);
}

TEST_F(Returning, TheSpeedAssistSlowsTheClockAndItsMarkStaysIfItIsTurnedOff)
{
    OpenRanked();
    app->Manager().ChangeSettings({.speedPercent = 50});
    const int before = State().tick;
    Frames(60);
    EXPECT_NEAR(State().tick - before, 30, 1);
    app->Manager().ChangeSettings({});
    Win();
    EXPECT_TRUE(Saved().scores.at(0).isBestAssisted);
}

} // namespace

} // namespace ufo
