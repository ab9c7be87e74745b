#include "app/AppFixture.h"
#include "engine/gui/Canvas.h"
#include "model/game/GameState.h"

#include <SDL.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

namespace ufo {

namespace {

using SafeHand = AppFixture;

std::string WithHand(const std::string& effect, const std::string& cards = "c")
{
    return StillTargets(2, fmt::format("cards: {{ c: {{ name: C, effects: [{{ do: {} }}] }} }}\n"
                                       "deck: {{ start: [{}] }}",
                                       effect, cards));
}

std::string Replaced(std::string text, const std::string& old, const std::string& fresh)
{
    return text.replace(text.find(old), old.size(), fresh);
}

TEST_F(SafeHand, AKeyThatWasUsedPlaysNoOtherCard)
{
    OpenText(WithHand("slow", "c, c, c"));
    Press(SDLK_2);
    Press(SDLK_2);
    EXPECT_EQ(Extras().hand.Cards().size(), 2);
    Press(SDLK_3);
    EXPECT_EQ(Extras().hand.Cards().size(), 1);
}

TEST_F(SafeHand, AMissBesideALowDiskIsAShotThoughItLandsOnACard)
{
    OpenText(Replaced(WithHand("slow"), "y: 0.5", "y: 0.17"));
    Frames(30);
    Click(kOnlyCard);
    EXPECT_EQ(State().score, 0);
    EXPECT_EQ(State().tally.shots, 1);
    EXPECT_EQ(Extras().hand.Cards().size(), 1);
}

TEST_F(SafeHand, ACardWithNothingToActOnIsKept)
{
    OpenText(WithHand("shockwave, radius: 2"));
    Frames(30);
    Mouse(SDL_MOUSEMOTION, {100, 100});
    Press(SDLK_1);
    EXPECT_EQ(Extras().hand.Cards().size(), 1);
    Mouse(SDL_MOUSEMOTION, kScreen.Centre());
    Press(SDLK_1);
    EXPECT_TRUE(Extras().hand.Cards().empty());
}

TEST_F(SafeHand, ARoundWaitsWhileACardIsRead)
{
    OpenText(Replaced(WithHand("slow"), "delay: 0", "intro: 1"));
    Frames(20);
    Mouse(SDL_MOUSEMOTION, kOnlyCard);
    Frames(120);
    EXPECT_EQ(State().phase, GamePhase::Intro);
    Mouse(SDL_MOUSEMOTION, {100, 100});
    Frames(60);
    EXPECT_EQ(State().phase, GamePhase::Playing);
}

} // namespace

} // namespace ufo
