#include "engine/platform/GameLoop.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include <memory>
#include <optional>

namespace ufo {

namespace {

struct Counter final : ISceneController
{
    explicit Counter(int& sharedTicks) : ticks(sharedTicks) {}

    void LoadResources() override {}
    void Tick() override { ++ticks; }
    void OnGUI() override {}

    int& ticks;
};

struct Loop : testing::Test
{
    Loop()
    {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        loop.emplace(LoopSettings{{"Test", WindowSize{160, 90}}});
        Director::Instance().LoadScene([this] { return std::make_unique<Counter>(ticks); });
        loop->RunFrame(0);
    }

    void Send(SDL_Event event)
    {
        SDL_PushEvent(&event);
        loop->RunFrame(0);
    }

    void SendKey(Uint32 type, SDL_Scancode place)
    {
        SDL_Event event{type};
        event.key.keysym.scancode = place;
        Send(event);
    }

    int ticks = 0;
    std::optional<GameLoop> loop;
};

TEST_F(Loop, ASecondIsSixtyTicksAtAnyFrameRateAndAStallIsFour)
{
    for (const int rate : {30, 60, 144})
    {
        ticks = 0;
        for (int frame = 0; frame < rate; ++frame)
            loop->RunFrame(1.0 / rate);
        EXPECT_EQ(ticks, 60);
    }
    loop->RunFrame(30);
    EXPECT_EQ(ticks, 64);
}

TEST_F(Loop, AKeyIsHeldUntilItGoesUpOrTheWindowLosesTheFocus)
{
    SendKey(SDL_KEYDOWN, SDL_SCANCODE_W);
    SendKey(SDL_KEYDOWN, SDL_SCANCODE_UP);
    SendKey(SDL_KEYUP, SDL_SCANCODE_W);
    EXPECT_FALSE(loop->HeldKeys().IsHeld(KeyCode::W));
    EXPECT_TRUE(loop->HeldKeys().IsHeld(KeyCode::Up));
    SDL_Event away{SDL_WINDOWEVENT};
    away.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    Send(away);
    EXPECT_FALSE(loop->HeldKeys().IsHeld(KeyCode::Up));
}

} // namespace

} // namespace ufo
