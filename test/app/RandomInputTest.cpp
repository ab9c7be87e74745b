#include "app/AppFixture.h"
#include "controller/FirstController.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameState.h"
#include "model/replay/Replay.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace ufo {

namespace {

struct RandomInput : AppFixture
{
    /// A click, a part of one, a key, or nothing.
    void PushAnything()
    {
        constexpr std::array kKeys{SDLK_ESCAPE, SDLK_RETURN, SDLK_SPACE, SDLK_TAB, SDLK_UP,
                                   SDLK_DOWN,   SDLK_LEFT,   SDLK_RIGHT, SDLK_r,   SDLK_p,
                                   SDLK_n,      SDLK_F1,     SDLK_1,     SDLK_2,   SDLK_0};
        const Vec2 point{random.Between({-50, 1330}), random.Between({-50, 770})};
        const std::size_t roll = random.Index(400);
        if (roll < 80)
            PushClick(point);
        else if (roll < 160)
            Mouse(std::array{SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}[roll % 3],
                  point);
        else if (roll < 220)
            PushKey(kKeys[random.Index(kKeys.size())]);
    }

    void CloseAndVerify()
    {
        const Replay replay = app->Runner().Recording();
        app.reset();
        EXPECT_EQ(CheckReplay(replay).divergedAtTick, std::nullopt);
    }

    /// Waits until the screen takes input, and then gives it some.
    void Pester()
    {
        Frames(3, 0.5);
        for (int frame = 0; frame < 40; ++frame)
        {
            PushAnything();
            Frames(1, random.Between({0, 0.07F}));
        }
        CloseAndVerify();
    }

    void OpenMenu(int button)
    {
        app.emplace(game, window).Manager().ShowMenu();
        Frames(1);
        for (int i = 0; i < button; ++i)
            Press(SDLK_DOWN);
        Press(SDLK_RETURN);
    }

    void PlayInvasionUntil(auto hasArrived)
    {
        Open("invasion");
        const auto bot = MakeBot(BotKind::Casual, 1);
        FirstController& scene = app->Runner().Scene();
        while (!hasArrived(State()) && State().phase != GamePhase::Over)
        {
            bot->Act(scene, scene.View());
            app->Runner().Tick();
        }
        ASSERT_TRUE(hasArrived(State()));
    }

    Random random{static_cast<std::uint64_t>(SoakSize("UFO_SOAK_SEED", 1))};
};

TEST_F(RandomInput, OnEachScreenLeavesAGameThatVerifies)
{
    for (int turn = std::max(1, SoakSize("UFO_SOAK_FRAMES", 2000) / 2000); turn > 0; --turn)
    {
        // The lobby, the presets, how to play and the settings.
        for (const int button : {0, 1, 2, 3})
        {
            OpenMenu(button);
            Pester();
        }
        for (const bool isRoute : {false, true})
        {
            PlayInvasionUntil([this, isRoute](const GameState& state) {
                return state.phase == GamePhase::Draft && Extras().isChoosingRoute == isRoute;
            });
            Pester();
        }
        for (const SDL_Keycode key : {SDLK_SPACE, SDLK_ESCAPE, SDLK_F1})
        {
            PlayInvasionUntil([](const GameState& state) { return state.tally.launched > 40; });
            Press(key);
            Pester();
        }
        PlayInvasionUntil([](const GameState& state) { return state.phase == GamePhase::Over; });
        Pester();
    }
}

TEST_F(RandomInput, WithResizesReloadsAndRewindsLeavesAGameThatVerifies)
{
    const std::array<std::string, 6> saves{
        "extends: practice\nrounds: [{ speed: 7, count: 3, delay: 0 }, { speed: 9, sustain: 9, "
        "seconds: 1, quota: 2 }]",
        "extends: arcade",
        "extends: lesson",
        "extends: formation",
        "extends: grid",
        "extends: ["};
    OpenText(saves[0]);

    for (int frame = SoakSize("UFO_SOAK_FRAMES", 2000); frame > 0; --frame)
    {
        PushAnything();
        const std::size_t roll = random.Index(400);
        if (roll < 10)
            app->Manager().SetPaused(false);
        else if (roll < 14)
            app->Manager().Seek(random.WholeBetween({0, 900}));
        else if (roll < 17)
            folder.Write("test.yaml", saves[random.Index(saves.size())]);
        else if (roll < 19)
            SDL_SetWindowSize(SDL_GetWindowFromID(1), 160 + 200 * static_cast<int>(roll % 2),
                              random.WholeBetween({90, 500}));
        else if (roll < 21)
            app->Manager().Open(folder.Path() / "test.yaml");
        Frames(1, random.Between({0, 0.07F}));
        ASSERT_TRUE(IsFinite(app->Runner().Scene().View().sky));
    }
    CloseAndVerify();
}

} // namespace

} // namespace ufo
