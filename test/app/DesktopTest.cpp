#include "app/AppFixture.h"
#include "engine/gui/Canvas.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include <cstddef>

namespace ufo {

namespace {

struct Desktop : AppFixture
{
    void PressAt(SDL_Scancode place, SDL_Keycode label, Uint16 modifiers = KMOD_NONE)
    {
        SDL_Event event{SDL_KEYDOWN};
        event.key.keysym = {place, label, modifiers, 0};
        SDL_PushEvent(&event);
        Frames(1);
    }
};

TEST_F(Desktop, LettersWorkByTheirPlaceOnARussianKeyboard)
{
    OpenText(StillTargets(2));
    Click(kScreen.Centre());
    PressAt(SDL_SCANCODE_P, U'з');
    EXPECT_TRUE(IsPaused());
    PressAt(SDL_SCANCODE_R, U'к');
    EXPECT_EQ(State().score, 0);
}

TEST_F(Desktop, WithNumLockOffTheKeypadMovesTheFocusInMenusAndStillPlaysCards)
{
    OpenText(StillTargets(2, "cards: { c: { name: C, effects: [{ effect: slow }] } }\ndeck: { "
                             "start: [c, c], draft: 1 }"));
    PressAt(SDL_SCANCODE_KP_2, SDLK_KP_2);
    EXPECT_EQ(Extras().hand.Cards().size(), 1);

    Click(kScreen.Centre());
    Frames(120);
    PressAt(SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM);
    PressAt(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER);
    EXPECT_EQ(State().phase, GamePhase::Draft) << "with NumLock on, the focus stays on nothing";
    PressAt(SDL_SCANCODE_KP_6, SDLK_KP_6);
    PressAt(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER);
    EXPECT_EQ(Extras().hand.Drafted().size(), 1);
}

TEST_F(Desktop, TheScreensaverIsHeldOffOnlyDuringPlay)
{
    OpenText(StillTargets(1));
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    Press(SDLK_ESCAPE);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    Press(SDLK_ESCAPE);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    Frames(30);
    Click(kScreen.Centre());
    Frames(9);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled()) << "on the results";
    app->Manager().ShowMenu();
    Frames(2);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(Desktop, WhenDirect3dLosesItsTexturesThePictureIsPaintedAnew)
{
    OpenText(StillTargets(1));
    for (const Uint32 reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET})
    {
        const auto made = [this] {
            std::size_t count = 0;
            for (const auto& pool : app->ViewPools().Pools())
                count += pool->Name() == "layers" ? pool->CreatedCount() : 0;
            return count;
        };
        const std::size_t before = made();
        Frames(1);
        EXPECT_EQ(made(), before);
        SDL_Event event{reset};
        SDL_PushEvent(&event);
        Frames(1);
        EXPECT_GT(made(), before);
    }
}

} // namespace

} // namespace ufo
