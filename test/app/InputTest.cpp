#include "app/AppFixture.h"
#include "engine/config/LocalText.h"
#include "engine/gui/Canvas.h"
#include "engine/math/Vec2.h"
#include "engine/platform/Folders.h"
#include "model/Profile.h"
#include "model/game/GameState.h"
#include "storage/ProfileStore.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/bot/Bots.h"

#include <SDL.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string>

namespace ufo {

namespace {

using Input = AppFixture;

constexpr Vec2 kSky{200, 200};

std::string WithCard(const std::string& effect)
{
    return StillTargets(
        2, fmt::format(
               "cards: {{ c: {{ name: C, effects: [{{ effect: {} }}] }} }}\ndeck: {{ start: [c] }}",
               effect));
}

TEST_F(Input, APressAndReleaseWithinOneFrameIsOneShotAndTwoAreTwoEachInItsPlace)
{
    OpenText(StillTargets(2));
    Click(kSky);
    EXPECT_EQ(State().tally.shots, 1);
    PushClick(kScreen.Centre());
    PushClick(kSky);
    Frames(1);
    EXPECT_EQ(State().tally.shots, 3);
    EXPECT_EQ(State().score, 5);
}

TEST_F(Input, SpaceFiresAtThePointer)
{
    OpenText(StillTargets(2));
    Mouse(SDL_MOUSEMOTION, kScreen.Centre());
    Press(SDLK_SPACE);
    EXPECT_EQ(State().score, 5);
}

TEST_F(Input, EscPausesAndRRestartsOnlyFromThePause)
{
    OpenText(StillTargets(2));
    Click(kScreen.Centre());
    Press(SDLK_r);
    Press(SDLK_ESCAPE);
    const int tick = State().tick;
    Click(kSky);
    Frames(5);
    EXPECT_EQ(State().tick, tick);
    EXPECT_EQ(State().tally.shots, 1);
    Press(SDLK_r);
    EXPECT_EQ(State().score, 0);
    EXPECT_FALSE(IsPaused());
}

TEST_F(Input, LosingFocusPausesAndTheClickThatReturnsDoesNothing)
{
    OpenText(StillTargets(2));
    PushWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    Frames(30);
    PushWindowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    Click({640, 230}); // On Resume.
    EXPECT_TRUE(IsPaused());
    Frames(30);
    Click({640, 230});
    EXPECT_FALSE(IsPaused());
    EXPECT_EQ(State().tally.shots, 0);
}

TEST_F(Input, MenusWorkByKeyboardAndSettingsAreKept)
{
    window.language = Language::Chinese;
    app.emplace(game, window).Manager().ShowMenu();
    Frames(1);
    for (const SDL_Keycode key : {SDLK_UP, SDLK_UP, SDLK_RETURN, SDLK_LEFT, SDLK_ESCAPE, SDLK_DOWN,
                                  SDLK_RETURN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN})
        Press(key);
    EXPECT_EQ(app->Runner().Scene().View().preset.name.english, "Classic");
    const Settings saved =
        ProfileStore(folder.Path() / "hit-ufo/profile.yaml", {}).Current().settings;
    EXPECT_EQ(saved.volumePercent, 60);
    EXPECT_EQ(saved.language, PrefersChinese() ? Language::Chinese : Language::English)
        << "--lang is for one run";
}

TEST_F(Input, AClickOnACardPlaysItAndSpendsNoShellAndALeavingCardCannotBeClicked)
{
    OpenText(WithCard("slow"));
    Frames(30);
    Click(kOnlyCard);
    EXPECT_EQ(Extras().effects.size(), 1);
    EXPECT_EQ(State().tally.shots, 0);
    Click(kOnlyCard);
    EXPECT_EQ(State().tally.shots, 1);
}

TEST_F(Input, ADiskInFrontOfACardWinsTheClick)
{
    std::string yaml = WithCard("slow");
    OpenText(yaml.replace(yaml.find("y: 0.5"), 6, "y: 0.05"));
    Frames(30);
    Click(kOnlyCard);
    EXPECT_EQ(State().score, 5);
    EXPECT_TRUE(Extras().effects.empty());
}

TEST_F(Input, AnAimedCardIsDraggedOrClickedAndPlacedOrSentByItsKey)
{
    const std::array<std::function<void()>, 3> ways{[] {
                                                        Mouse(SDL_MOUSEBUTTONDOWN, kOnlyCard);
                                                        Mouse(SDL_MOUSEBUTTONUP, kSky);
                                                    },
                                                    [] {
                                                        PushClick(kOnlyCard);
                                                        PushClick(kSky);
                                                    },
                                                    [] {
                                                        Mouse(SDL_MOUSEMOTION, kSky);
                                                        PushKey(SDLK_1);
                                                    }};
    for (const auto& way : ways)
    {
        OpenText(WithCard("well"));
        Frames(30);
        way();
        Frames(1);
        EXPECT_EQ(Extras().effects.at(0).area.centre, (Vec2{5, 13}));
        EXPECT_EQ(State().tally.shots, 0);
    }
}

TEST_F(Input, ADoubleClickPlaysOneCard)
{
    Open("arcade");
    Frames(60);
    Click(kOnlyCard);
    Frames(12);
    Click(kOnlyCard);
    EXPECT_EQ(Extras().hand.Cards().size(), 4);
}

TEST_F(Input, DraggingAnAimedCardBackToTheHandCancelsIt)
{
    OpenText(WithCard("well"));
    Frames(30);
    Mouse(SDL_MOUSEBUTTONDOWN, kOnlyCard);
    Mouse(SDL_MOUSEMOTION, kSky);
    Mouse(SDL_MOUSEBUTTONUP, kOnlyCard);
    Click(kSky);
    EXPECT_EQ(Extras().hand.Cards().size(), 1);
}

TEST_F(Input, APlayerWhoIsStillFiringDraftsNothing)
{
    OpenText(StillTargets(
        2, "cards: { c: { name: C, effects: [{ effect: slow }] } }\ndeck: { draft: 1 }"));
    for (int click = 0; click < 12; ++click)
    {
        Click(kScreen.Centre());
        Frames(14);
    }
    EXPECT_EQ(State().phase, GamePhase::Draft);
    Frames(30);
    Click(kScreen.Centre());
    EXPECT_EQ(Extras().hand.Drafted().size(), 1);
}

TEST_F(Input, TheSecondHalfOfADoubleClickDoesNotLandOnTheNextScreen)
{
    const auto doubleClick = [this](Vec2 point, int gapFrames) {
        PushClick(point);
        Frames(gapFrames);
        Click(point);
        Frames(40);
    };
    for (const int gapFrames : {0, 20})
    {
        OpenText(StillTargets(2));
        Press(SDLK_ESCAPE);
        doubleClick({640, 430}, gapFrames); // Settings, and then its language.
        doubleClick({640, 646}, gapFrames); // Back, and then the sky.
        EXPECT_FALSE(app->Manager().IsQuitting());
        doubleClick({640, 230}, gapFrames); // Resume, and then the sky.
        EXPECT_FALSE(IsPaused());
        EXPECT_EQ(State().tally.shots, 0);
        Press(SDLK_ESCAPE);
        doubleClick({640, 496}, gapFrames); // Menu, and then How to play.
        doubleClick({640, 430}, gapFrames); // Choose a game, and then a game.
        EXPECT_EQ(Status().mode, AppMode::Menu);
        EXPECT_FALSE(Status().presets.empty());
    }
    EXPECT_FALSE(std::filesystem::exists(folder.Path() / "hit-ufo/profile.yaml"))
        << "no setting has changed";
}

TEST_F(Input, SlowFireByMouseOrKeyDraftsNothingEither)
{
    OpenText(StillTargets(
        2, "cards: { c: { name: C, effects: [{ effect: slow }] } }\ndeck: { draft: 1 }"));
    for (int shot = 0; shot < 8; ++shot)
    {
        Click(kScreen.Centre());
        Frames(36);
        Press(shot % 2 == 0 ? SDLK_SPACE : SDLK_1);
        Frames(36);
    }
    EXPECT_EQ(State().phase, GamePhase::Draft);
}

TEST_F(Input, NorDoAimedShotsASecondApartJustAsTheDraftOpens)
{
    OpenText(StillTargets(
        2, "cards: { c: { name: C, effects: [{ effect: slow }] } }\ndeck: { draft: 1 }"));
    for (int shot = 0; shot < 3; ++shot)
    {
        Click(kScreen.Centre());
        Frames(62);
    }
    EXPECT_EQ(State().phase, GamePhase::Draft);
}

TEST_F(Input, ShiftTabMovesBackwards)
{
    OpenText(StillTargets(2));
    Press(SDLK_ESCAPE);
    SDL_Event event{SDL_KEYDOWN};
    event.key.keysym = {SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LSHIFT, 0};
    SDL_PushEvent(&event);
    Press(SDLK_RETURN);
    EXPECT_TRUE(app->Manager().IsQuitting());
}

TEST_F(Input, EscCancelsAnAimedCardWithoutPausing)
{
    OpenText(WithCard("well"));
    Frames(30);
    Click(kOnlyCard);
    Press(SDLK_ESCAPE);
    Click(kSky);
    EXPECT_EQ(Extras().hand.Cards().size(), 1);
    EXPECT_EQ(State().tally.shots, 1);
}

TEST_F(Input, AWindowAtAnyFrameRateGivesTheHeadlessHashEvenUnderTheInspector)
{
    std::uint64_t expected = 0;
    {
        TestGame headless(BuiltIn("lesson"), 1, MakeBot(BotKind::Novice, 1));
        headless.RunToEnd();
        expected = headless.Scene().Result().hash;
    }
    game.bot = BotKind::Novice;
    for (const int rate : {30, 60, 144})
    {
        window.isInspecting = rate != 144;
        Open("lesson");
        for (int frame = 0; State().phase != GamePhase::Over; ++frame)
        {
            if (window.isInspecting && frame % 5 == 0)
            {
                PushKey(SDLK_TAB);
                PushClick({190 + 108 * static_cast<float>(frame % 4), 676});
            }
            Frames(1, 1.0 / rate);
        }
        EXPECT_EQ(app->Runner().Scene().Result().hash, expected) << rate;
    }
}

TEST_F(Input, TheInspectorStepsBackAndForth)
{
    OpenText(StillTargets(2));
    Frames(10);
    Press(SDLK_F1);
    Press(SDLK_p);
    const int tick = State().tick;
    for (const SDL_Keycode key : {SDLK_LEFT, SDLK_LEFT, SDLK_LEFT, SDLK_RIGHT})
        Press(key);
    Frames(1);
    EXPECT_EQ(State().tick, tick - 2);
    Click({140, 530});
    Frames(1);
    EXPECT_EQ(State().tick, 0);
}

} // namespace

} // namespace ufo
