#include "controller/step/StepTable.h"
#include "storage/ReplayFile.h"
#include "support/Scripted.h"
#include "support/TestGame.h"
#include "tools/ReplayCheck.h"
#include "tools/report/BotLimits.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace ufo {

// The examples that no bot can play. Each is played here by a few lines that know its rules.

namespace {

std::vector<const GameObject*> AllOf(TestGame& game, const std::string& kind)
{
    std::vector<const GameObject*> disks = game.Disks();
    std::erase_if(disks,
                  [&](const GameObject* disk) { return disk->attributes->kind->id != kind; });
    return disks;
}

bool IsOn(TestGame& game)
{
    return game.State().phase != GamePhase::Over && game.State().tick < 900 * kTicksPerSecond;
}

/// It ends the game first, since there is one Director.
void ExpectToReplay(std::unique_ptr<TestGame>& game)
{
    const TempFolder folder;
    const auto file =
        folder.Write("game.yaml", PrintReplay(game->Runner().Recording(), AllSteps()));
    game.reset();
    const Replay replay = ReadReplay(file, AllSteps());
    EXPECT_FALSE(replay.setup.preset.audio.empty());
    EXPECT_EQ(CheckReplay(replay).divergedAtTick, std::nullopt);
}

/// Over the highest fruit that is like the next one, or else by its size: the large to the left.
float BestDrop(TestGame& game)
{
    const std::string next = game.Disks().back()->attributes->kind->id;
    const auto alike = AllOf(game, next.substr(next.find('-') + 1));
    const auto highest = std::ranges::max_element(
        alike, {}, [](const GameObject* fruit) { return fruit->Position().y; });
    return highest != alike.end() ? (*highest)->Position().x : next == "next-cherry" ? 19 : 14;
}

} // namespace

TEST(PointerGames, EachIsCleanAndTheBotsDeclineIt)
{
    for (const char* name : {"pegs", "intercept", "merge", "quiz"})
    {
        const PresetFile file = TestReader().Read(name);
        EXPECT_TRUE(file.diagnostics.empty()) << name;
        EXPECT_THAT(ExcuseOf(BotKind::Skilled, file.Checked()), testing::HasSubstr("no figures"))
            << name;
        EXPECT_EQ(ExcuseOf(BotKind::Spam, file.Checked()), "");
    }
}

TEST(PointerGames, EveryExampleHasABackdropOfItsOwn)
{
    std::set<std::string> backdrops;
    for (const auto& path : TestReader().Finder().ExampleFiles())
        backdrops.insert(BuiltIn(path.stem()).world.setting.backdrop);
    backdrops.erase("");
    EXPECT_EQ(backdrops.size(), 10);
}

TEST(PointerGames, PegsFliesOneBallAtATimeAndEndsWithTheStarsOrTheBalls)
{
    int rounds = 0;
    for (Seed seed = 1; seed <= 4; ++seed)
    {
        auto played = std::make_unique<TestGame>(BuiltIn("pegs"), seed);
        TestGame& game = *played;
        for (; IsOn(game); game.Tick(20))
        {
            if (const auto stars = AllOf(game, "star"); !stars.empty())
                game.Shoot(stars.front()->Position() + Vec2{0, 1});
            ASSERT_LE(AllOf(game, "ball").size(), 1);
        }
        ASSERT_EQ(game.State().phase, GamePhase::Over);
        EXPECT_TRUE(game.State().outcome == Outcome::Completed || game.Extras().counters[0] == 0);
        rounds = std::max(rounds, game.State().round.number);
        ExpectToReplay(played);
    }
    EXPECT_GT(rounds, 1);
}

TEST(PointerGames, InterceptIsWonByAimingAheadAndLostByWaiting)
{
    auto played = std::make_unique<TestGame>(BuiltIn("intercept"));
    TestGame& game = *played;
    std::set<ObjectId> answered;
    for (; IsOn(game); game.Tick(20))
    {
        for (const GameObject* warhead : AllOf(game, "warhead"))
        {
            if (warhead->Position().y > 13 || !answered.insert(warhead->id).second)
                continue;
            game.Shoot(warhead->Position() + warhead->motion->velocity * 0.9F);
            break;
        }
    }
    EXPECT_EQ(game.State().outcome, Outcome::Completed);
    ExpectToReplay(played);

    TestGame idle(BuiltIn("intercept"));
    idle.RunToEnd();
    EXPECT_EQ(idle.State().outcome, Outcome::Failed);
    EXPECT_EQ(AllOf(idle, "ruin").size(), 6);
}

TEST(PointerGames, MergeComesToRestAndCanGrowAMelon)
{
    std::size_t melons = 0;
    for (Seed seed = 1; seed <= 6; ++seed)
    {
        auto played = std::make_unique<TestGame>(BuiltIn("merge"), seed);
        TestGame& game = *played;
        game.Tick(200);
        for (int drop = 1; IsOn(game); ++drop)
        {
            game.Shoot({BestDrop(game), 9});
            game.Tick(drop == 20 ? 1800 : 120);
            for (const GameObject* disk :
                 drop == 20 ? game.Disks() : std::vector<const GameObject*>())
                EXPECT_LT(Length(disk->motion->velocity), 0.02) << disk->attributes->kind->id;
        }
        EXPECT_EQ(game.State().outcome,
                  AllOf(game, "watermelon").empty() ? Outcome::Failed : Outcome::Completed);
        melons += AllOf(game, "watermelon").size();
        ExpectToReplay(played);
    }
    EXPECT_GT(melons, 0);
}

TEST(PointerGames, QuizScoresRightAnswersAloneAndShufflesThem)
{
    for (const std::string kind : {"a", "b"})
    {
        auto played = std::make_unique<TestGame>(BuiltIn("quiz"));
        TestGame& game = *played;
        std::set<int> columns;
        for (; IsOn(game); game.Tick(30))
        {
            for (const GameObject* shown : AllOf(game, "shown"))
                game.Shoot(shown->Position());
            if (const auto answers = AllOf(game, kind); !answers.empty())
            {
                columns.insert(static_cast<int>(answers.front()->Position().x / 11));
                game.Shoot(answers.front()->Position());
            }
        }
        EXPECT_EQ(game.State().outcome, Outcome::Completed);
        EXPECT_EQ(game.State().score, kind == "a" ? 600 : 0);
        EXPECT_EQ(game.Extras().banner.text.value_or(LocalText()).english,
                  kind == "a" ? "6 of 6 right" : "0 of 6 right");
        EXPECT_EQ(game.State().tally.friendsHit, kind == "a" ? 0 : 6);
        EXPECT_GT(columns.size(), 1);
        ExpectToReplay(played);
    }
}

} // namespace ufo
