#include "controller/GameRunner.h"

#include "engine/math/Random.h"
#include "engine/physics/SpatialKind.h"
#include "engine/scene/Director.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/IUserAction.h"
#include "model/replay/Replay.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/bot/Bots.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace ufo {

namespace {

Replay BotGame(const std::string& preset, Seed seed, SpatialKind spatial = kDefaultSpatial,
               int ticks = 4000)
{
    TestGame game(BuiltIn(preset), seed, MakeBot(BotKind::Skilled, seed), spatial);
    game.Tick(ticks);
    return game.Runner().Recording();
}

struct Runner : testing::Test
{
    void Frame(double seconds = 0)
    {
        runner.Advance(seconds);
        director.EndFrame();
    }

    void SeekTo(int tick)
    {
        runner.Seek(tick);
        while (runner.Status().seekTick)
            Frame();
    }

    const GameState& State() const { return runner.Scene().View().state; }

    // Played before the Director below exists, since there can be only one.
    const Replay replay = BotGame("arcade", 7);
    Director director;
    GameRunner runner{director};
};

TEST(Determinism, GameAThenBThenAAgainGivesAsHashTwice)
{
    const std::uint64_t first = BotGame("arcade", 1).result.hash;
    EXPECT_NE(BotGame("arcade", 2).result.hash, first);
    EXPECT_EQ(BotGame("arcade", 1).result.hash, first);
}

TEST(Determinism, AllFourIndexesGiveIdenticalGames)
{
    for (const char* preset : {"arcade", "swarm"})
    {
        const int ticks = preset == std::string("swarm") ? 400 : 9000;
        const GameResult expected = BotGame(preset, 3, SpatialKind::Scan, ticks).result;
        for (const SpatialKind kind : {SpatialKind::Grid, SpatialKind::Quadtree, SpatialKind::Bvh})
            EXPECT_EQ(BotGame(preset, 3, kind, ticks).result, expected);
    }
}

TEST_F(Runner, TheSameCommandsGiveTheSameHashAtAnyFrameRate)
{
    for (const int rate : {30, 60, 144})
    {
        runner.Watch(replay);
        director.EndFrame();
        int frames = 0;
        for (; !runner.Status().isPaused; ++frames)
            Frame(1.0 / rate);
        EXPECT_EQ(runner.Scene().Result(), replay.result);
        EXPECT_NEAR(frames, replay.result.ticks * rate / 60.0, 1);
    }
}

TEST_F(Runner, AStallCausesNoBurstOfTicksAndSlowMotionBlends)
{
    runner.Start(replay.setup);
    director.EndFrame();
    Frame(30);
    EXPECT_EQ(State().tick, 4);
    runner.SetSpeed(0.25F);
    Frame(1.0 / 60);
    EXPECT_EQ(State().tick, 4);
    EXPECT_EQ(runner.Status().blend, Aim::kFullBlend / 4);
}

TEST_F(Runner, ARewindToAnyTickEqualsStraightPlayWithCardsInEffectToo)
{
    runner.Start(replay.setup, MakeBot(BotKind::Skilled, 7));
    director.EndFrame();
    std::vector<std::uint64_t> hashes;
    while (State().tick < 3000)
    {
        hashes.push_back(runner.Scene().Result().hash);
        runner.Tick();
    }

    int withEffects = 0;
    Random random(1);
    for (int jump = 0; jump < 30; ++jump)
    {
        const std::size_t tick = jump == 0 ? 0 : random.Index(hashes.size());
        SeekTo(static_cast<int>(tick));
        EXPECT_EQ(runner.Scene().Result().hash, hashes[tick]) << tick;
        withEffects += runner.Scene().View().extras.effects.empty() ? 0 : 1;
    }
    EXPECT_GT(withEffects, 0);
    EXPECT_TRUE(runner.Status().wasSteered);
}

TEST_F(Runner, TheFirstLiveCommandDropsTheRestOfTheRecording)
{
    runner.Watch(replay);
    SeekTo(3000);
    SeekTo(500);
    EXPECT_EQ(runner.Status().timeline.EndTick(), 3000);
    runner.Scene().GetHit({});
    SeekTo(900);
    EXPECT_EQ(runner.Status().timeline.EndTick(), 900);
    EXPECT_EQ(runner.Recording().commands.back().tick, 500);
    const GameResult branch = runner.Scene().Result();
    SeekTo(100);
    SeekTo(900);
    EXPECT_EQ(runner.Scene().Result(), branch);
}

TEST_F(Runner, SteppingToTheNextEventStopsAtTheTickThatDeliversIt)
{
    runner.Watch(replay);
    SeekTo(5);
    runner.StepToNextEvent();
    const Mail& mail = runner.Scene().View().mail;
    EXPECT_TRUE(std::holds_alternative<DiskLaunched>(mail.At(mail.DeliveredCount() - 1).event));
    EXPECT_EQ(mail.At(mail.DeliveredCount() - 1).deliveryTick, State().tick - 1);
}

} // namespace

} // namespace ufo
