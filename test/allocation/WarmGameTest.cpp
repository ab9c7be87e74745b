#include "model/extras/ExtrasState.h"
#include "model/game/GameSetup.h"
#include "model/game/ReadOnlyScene.h"
#include "model/replay/Replay.h"
#include "support/TestFiles.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdlib>
#include <new>

namespace {
std::size_t newCalls = 0;
}

void* operator new(std::size_t bytes)
{
    ++newCalls;
    if (void* memory = std::malloc(bytes))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept
{
    std::free(memory);
}

namespace ufo {

TEST(WarmGame, CallsNewOnceForEachActionAndOtherwiseOnlyToGrowTheReplay)
{
    HeadlessGame game({BuiltIn("arcade"), 1}, MakeBot(BotKind::Skilled, 1));
    game.RunTo(10 * kTicksPerSecond);
    const ReadOnlyScene scene = game.Scene().View();
    const Replay& replay = game.Scene().Recording();
    const auto actions = [&scene] {
        return scene.actions.StartedCount() + scene.extras.cardEffects->StartedCount();
    };

    const std::size_t callsBefore = newCalls;
    const std::size_t actionsBefore = actions();
    std::size_t replayGrowths = 0;
    while (!game.Scene().IsOver())
    {
        const std::size_t commands = replay.commands.capacity();
        const std::size_t checksums = replay.checksums.capacity();
        game.Runner().Tick();
        replayGrowths += (commands != replay.commands.capacity() ? 1U : 0U) +
                         (checksums != replay.checksums.capacity() ? 1U : 0U);
    }
    const std::size_t calls = newCalls - callsBefore;

    EXPECT_GT(actions() - actionsBefore, 200);
    EXPECT_EQ(calls, actions() - actionsBefore + replayGrowths);
}

TEST(WarmGame, AFlightThatLoopsAllocatesNothing)
{
    HeadlessGame game({PresetOf(R"(
world: { motion: kinematic }
disks:
  bird:
    color: red
    lifetime: 99
    flight:
      - do: repeat
        steps:
          - { do: move, x: [0.1, 0.9], y: [0.1, 0.9], via: [[0.5, 0.5]], seconds: 1 }
          - { do: together, steps: [{ do: steer, turn: 90, seconds: 0.2 }, { do: wait, seconds: 0.3 }] }
launchers: { all: { x: [0.1, 0.9], y: [0.1, 0.9], angle: 0 } }
rounds: [{ count: 20, speed: 0 }])"),
                       1},
                      nullptr);
    game.RunTo(17 * kTicksPerSecond);
    const std::size_t callsBefore = newCalls;
    game.RunTo(30 * kTicksPerSecond);
    EXPECT_EQ(newCalls, callsBefore);
    EXPECT_EQ(game.Scene().View().sky.DiskCount(), 20);
}

} // namespace ufo
