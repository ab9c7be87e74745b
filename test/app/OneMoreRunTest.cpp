#include "app/AppFixture.h"
#include "app/Library.h"
#include "engine/gui/Canvas.h"
#include "storage/ProfileStore.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>

namespace ufo {

namespace {

struct OneMoreRun : AppFixture
{
    void OpenLobby(const std::string& profile)
    {
        std::filesystem::create_directory(folder.Path() / "hit-ufo");
        folder.Write("hit-ufo/profile.yaml", "format: 2\n" + profile);
        app.emplace(game, window).Manager().ShowMenu();
        Frames(1);
        app->Manager().PlayDefault();
        Frames(40);
    }

    void OpenDraft()
    {
        OpenText(StillTargets(
            2, "cards: { c: { name: C, effects: [{ do: slow }] } }\ndeck: { draft: 1 }"));
        Frames(2);
        Click(kScreen.Centre());
        while (State().phase != GamePhase::Draft)
            Frames(1);
        Click({100, 100});
        Frames(56);
    }

    void Finger(Uint32 type, Vec2 screen)
    {
        SDL_Event event{type};
        event.tfinger.x = screen.x / kScreen.Width();
        event.tfinger.y = screen.y / kScreen.Height();
        SDL_PushEvent(&event);
        Frames(1);
    }
};

TEST_F(OneMoreRun, TheResultsCopyAChallengeInWhichAFilesNameStaysOneWord)
{
    game.seed = 7;
    Open(folder.Write("it's $mine.yaml", StillTargets(1)));
    Frames(2);
    Click(kScreen.Centre());
    Frames(240);
    Click({700, 614});
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    EXPECT_STREQ(text.get(), R"(hit-ufo play './it'\''s $mine.yaml' --seed 7 --beat 5)");
}

TEST_F(OneMoreRun, AChallengeHoldsForEveryTryAndNotForTheNextGame)
{
    game = {.seed = 77, .rank = 2, .scoreToBeat = 900};
    app.emplace(game, window).Manager().Play(MakePresetReader().Read("invasion"));
    Frames(2);
    app->Manager().Restart();
    Frames(2);
    EXPECT_EQ(std::pair(State().seed, State().rank), std::pair(Seed{77}, 2));
    EXPECT_EQ(Status().run.scoreToBeat, 900);
    app->Manager().ShowMenu();
    app->Manager().PlayDefault();
    EXPECT_FALSE(Status().run.scoreToBeat || Status().run.seed);
}

TEST_F(OneMoreRun, ABossThatWasReachedIsPractisedAloneAndLeavesNoScoreOrProgress)
{
    constexpr Vec2 kFirstBoss{805, 345};
    constexpr Vec2 kSecondBoss{925, 345};
    OpenLobby("progress: { invasion: { round: 5 } }");
    Click(kSecondBoss);
    ASSERT_TRUE(Status().lobby);
    Click(kFirstBoss);
    Frames(2);
    EXPECT_EQ(State().round.number, 4);
    EXPECT_EQ(Extras().hand.Drafted().size() + Extras().hand.Relics().size(), 3);

    const auto bot = MakeBot(BotKind::Perfect, 1);
    for (FirstController& scene = app->Runner().Scene(); !scene.IsOver() && State().tick < 20000;
         app->Runner().Tick())
        bot->Act(scene, scene.View());
    Frames(2);
    EXPECT_EQ(State().outcome, Outcome::Completed);
    EXPECT_EQ(State().round.number, 4);
    const Profile saved = ProfileStore(folder.Path() / "hit-ufo/profile.yaml", {}).Current();
    EXPECT_TRUE(saved.scores.empty());
    EXPECT_EQ(saved.ProgressIn("invasion").wins, 0);
}

TEST_F(OneMoreRun, TheLobbyHasThePlayersRanksAndScoresFromBeforeTheWrecks)
{
    OpenLobby("scores: { invasion@ecd77c56: { best: 4321 } }\nprogress: { invasion: { round: 12, "
              "wins: 3, rank: 2 } }");
    const Lobby& lobby = Status().lobby.value();
    EXPECT_EQ(lobby.earlierTable.best, 4321);
    EXPECT_EQ(lobby.progress.openRank, 2);
    EXPECT_TRUE(LockedCards(lobby.preset, lobby.progress).empty());
}

TEST_F(OneMoreRun, AFingerThatRestsOnAnOfferReadsItAndATapTakesIt)
{
    OpenDraft();
    Frames(120);
    for (const int frames : {40, 5})
    {
        Finger(SDL_FINGERDOWN, kScreen.Centre());
        Frames(frames);
        EXPECT_EQ(State().phase, GamePhase::Draft);
        Finger(SDL_FINGERUP, kScreen.Centre());
        Frames(40);
    }
    EXPECT_EQ(Extras().hand.Drafted().size(), 1);
}

TEST_F(OneMoreRun, ANumberTakesAnOfferSoonAfterTheLastClick)
{
    OpenDraft();
    Press(SDLK_1);
    EXPECT_EQ(State().phase, GamePhase::Draft);
    Frames(25);
    Press(SDLK_1);
    EXPECT_EQ(Extras().hand.Drafted().size(), 1);
}

TEST_F(OneMoreRun, AReplayThatWasSavedHalfWayEndsThere)
{
    OpenText(StillTargets(2));
    Click({100, 300});
    Frames(20);
    const Replay replay = app->Runner().Recording();
    app.reset();
    const ReplayVerdict verdict = CheckReplay(replay);
    app.emplace(game, window).Manager().Watch(replay, verdict);
    Frames(60);
    EXPECT_TRUE(Status().hasReplayEnded);
    Press(SDLK_p);
    Frames(60);
    EXPECT_EQ(State().tick, replay.result.ticks);
    Press(SDLK_RETURN);
    Frames(2);
    EXPECT_LT(State().tick, 5);
    EXPECT_EQ(Status().mode, AppMode::Replaying);
}

TEST_F(OneMoreRun, AReplayThatDivergesSaysSoAtItsStartAndItsEndButNotInTheMenu)
{
    constexpr int kLongerThanANotice = 650;
    const auto isWarned = [this] {
        return std::ranges::count(Status().notices, Notice::Kind::Diverged, &Notice::kind) > 0;
    };
    OpenText(StillTargets(2));
    Frames(kLongerThanANotice + 30);
    const Replay replay = app->Runner().Recording();
    app.reset();
    ReplayVerdict verdict = CheckReplay(replay);
    verdict.divergedAtTick = 60;
    app.emplace(game, window).Manager().Watch(replay, verdict);
    EXPECT_TRUE(isWarned());
    Frames(kLongerThanANotice);
    EXPECT_FALSE(isWarned());
    Frames(60);
    EXPECT_TRUE(isWarned());
    Frames(kLongerThanANotice);
    EXPECT_FALSE(isWarned());

    app->Manager().Watch(replay, verdict);
    app->Manager().ShowMenu();
    Frames(1);
    EXPECT_FALSE(isWarned());
}

} // namespace

} // namespace ufo
