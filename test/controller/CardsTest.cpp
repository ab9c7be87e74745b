#include "engine/math/Vec2.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/object/GameObject.h"
#include "model/preset/CardRules.h"
#include "model/preset/Preset.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ufo {

namespace {

/// A gallery with one of arcade's own cards in the hand, and a second card of the deck undealt.
struct Cards : testing::Test
{
    TestGame& Holding(const std::string& card, const std::string& round = {},
                      MotionMode mode = MotionMode::Physics)
    {
        Preset preset = PresetOf(Gallery(
            "tank: { color: blue, armour: 1 }\n  pal: { color: white, friendly: true }", round));
        preset.world.motion = mode;
        preset.cards = BuiltIn("arcade").cards;
        const auto index = static_cast<std::size_t>(
            std::ranges::find(preset.cards, card, &CardKind::id) - preset.cards.begin());
        preset.deck = {.start = {{index}, {index}}, .handSize = 1, .offers = {}};
        game.emplace(preset).Tick();
        return *game;
    }

    int Hits() { return game->State().tally.hit; }

    std::optional<TestGame> game;
};

TEST_F(Cards, SlowTimeHalvesSpeedUntilItRunsOut)
{
    const GameObject& disk = Holding("slow").Place("plain", {2, 9}, {2, 0});
    game->Play("slow");
    game->Tick(60);
    EXPECT_NEAR(disk.Position().x, 3, 0.05);
    EXPECT_NEAR(game->Extras().effects.at(0).secondsLeft, 5, 0.01);
    game->Tick(360);
    EXPECT_NEAR(disk.Position().x, 2 + 6 + 2, 0.1);
    EXPECT_TRUE(game->Extras().effects.empty());
}

TEST_F(Cards, FreezeStopsDisksWhichCanStillBeShot)
{
    const Vec2 start = Holding("freeze").Place("plain", {5, 9}, {20, 0}).Position();
    game->Play("freeze");
    game->Tick(120);
    game->Shoot(start);
    EXPECT_EQ(Hits(), 1);
}

TEST_F(Cards, AGravityWellGathersEnemiesInBothModes)
{
    for (const MotionMode mode : {MotionMode::Physics, MotionMode::Kinematic})
    {
        const GameObject& disk = Holding("well", "", mode).Place("plain", {10, 9});
        const GameObject& pal = game->Place("pal", {16, 3});
        game->Play("well", {16, 9});
        game->Tick(230);
        EXPECT_NEAR(disk.Position().x, 16, 1);
        EXPECT_EQ(pal.Position(), (Vec2{16, 3}));
    }
}

TEST_F(Cards, TheLassoTurnsDisksAround)
{
    const GameObject& disk = Holding("recall").Place("plain", {28, 9}, {9, 0});
    game->Play("recall", {16, 9});
    EXPECT_NEAR(disk.motion->velocity.x, -7, 0.01);
}

TEST_F(Cards, AWideShotTakesAllEnemiesThatItTouchesFromTheMomentItIsPlayed)
{
    Holding("wide").Place("plain", {14, 9});
    game->Place("plain", {18, 9});
    game->Place("pal", {16, 7.6F});
    game->Play("wide");
    game->Shoot({16, 9});
    EXPECT_EQ(game->State().score, 20);
}

TEST_F(Cards, APiercingShotGoesThroughArmourAndOnToTheDiskBehind)
{
    Holding("pierce", "", MotionMode::Kinematic).Place("plain", {16, 9});
    game->Place("tank", {10, 9}, {6, 0});
    game->Tick(59);
    game->Play("pierce");
    game->Shoot({16, 9});
    EXPECT_EQ(Hits(), 2);
}

TEST_F(Cards, LightningJumpsToTheTwoNearest)
{
    Holding("lightning");
    for (const float x : {10.0F, 15.0F, 20.0F, 25.0F})
        game->Place("plain", {x, 4});
    game->Play("lightning");
    game->Shoot({10, 4});
    EXPECT_EQ(Hits(), 3);
    EXPECT_EQ(game->Disks().back()->Position().x, 25);
}

TEST_F(Cards, AShockwaveStrikesWhatIsNearAndSpendsNoShell)
{
    Holding("shockwave", "shells: 3");
    for (const float x : {12.0F, 20.0F, 28.0F})
        game->Place("plain", {x, 9});
    game->Play("shockwave", {16, 9});
    EXPECT_EQ(Hits(), 2);
    EXPECT_EQ(game->State().round.shells, 3);
}

TEST_F(Cards, WildfireMakesDisksBurst)
{
    Holding("volatile").Place("plain", {14, 9});
    game->Place("plain", {16.5F, 9});
    game->Play("volatile");
    game->Shoot({14, 9});
    game->Tick();
    EXPECT_EQ(Hits(), 2);
}

TEST_F(Cards, TheBandolierAddsShells)
{
    Holding("shells", "shells: 1").Play("shells");
    for (int i = 0; i < 9; ++i)
        game->Shoot({20, 2});
    EXPECT_EQ(game->State().tally.shots, 5);
}

TEST_F(Cards, AllInDoublesHitsAndChargesForMisses)
{
    Holding("gamble").Place("plain", {16, 9});
    game->Play("gamble");
    game->Shoot({16, 9});
    EXPECT_EQ(game->State().score, 20);
    game->Shoot({16, 9});
    EXPECT_EQ(game->State().score, 20 - 150);
}

TEST_F(Cards, ASteadyHandKeepsTheStreak)
{
    Holding("steady").Place("plain", {16, 9});
    game->Play("steady");
    game->Shoot({16, 9});
    game->Shoot({16, 9});
    EXPECT_EQ(game->State().streak, 1);
}

TEST_F(Cards, SalvageRefundsHitsButNotMisses)
{
    Holding("salvage", "shells: 3").Place("plain", {16, 9});
    game->Play("salvage");
    game->Shoot({16, 9});
    game->Shoot({16, 9});
    EXPECT_EQ(game->State().round.shells, 2);
}

TEST_F(Cards, SecondWindGivesEnergyAndACard)
{
    Holding("coffee").Play("coffee");
    EXPECT_EQ(game->Extras().energy, 4);
    EXPECT_EQ(game->Extras().hand.Cards().size(), 1);
}

TEST_F(Cards, TimedEffectsStopDuringAPause)
{
    Holding("slow").Play("slow");
    game->Runner().SetPaused(true);
    game->Runner().Advance(1);
    EXPECT_EQ(game->Extras().effects.at(0).secondsLeft, 6);
}

TEST(Deck, ATimedCardWaitsForAnEnemyAndDoesNotDelayIt)
{
    TestGame game(BuiltIn("arcade"));
    game.Tick();
    game.Play("slow");
    game.Tick(277);
    EXPECT_EQ(game.State().tally.launched, 1);
    EXPECT_EQ(game.Extras().effects.at(0).secondsLeft, 6);
}

TEST(Deck, ACardIsSpentAndEnergyLimitsWhatCanBePlayed)
{
    TestGame game(BuiltIn("arcade"));
    game.Tick();
    game.Play("shockwave");
    game.Play("slow");
    game.Play("wide");
    game.Scene().PlayCard(99, {});
    EXPECT_EQ(game.Extras().hand.Cards().size(), 3);
    EXPECT_EQ(game.Extras().energy, 0);
}

TEST(Deck, TheDraftWaitsForOneOfThreeCardsOrASkip)
{
    for (const bool skips : {false, true})
    {
        TestGame game(BuiltIn("arcade"));
        game.Tick(100 * kTicksPerSecond);
        ASSERT_EQ(game.State().phase, GamePhase::Draft);
        const std::vector<std::size_t> offers = game.Extras().offers;
        EXPECT_EQ(std::set(offers.begin(), offers.end()).size(), 3);
        game.Scene().Draft(3);
        EXPECT_EQ(game.Extras().offers, offers);

        game.Scene().Draft(skips ? std::nullopt : std::optional<std::size_t>(1));
        game.Scene().Draft(skips ? std::nullopt : std::optional<std::size_t>(0));
        game.Tick(2);
        EXPECT_EQ(game.State().round.number, 2);
        EXPECT_EQ(game.Extras().hand.Cards().size(), 5);
        EXPECT_EQ(game.Extras().hand.Drafted().size(), skips ? 0 : 1);
        EXPECT_TRUE(skips || game.Extras().hand.Cards()[0].kind == offers[1]);
    }
}

} // namespace

} // namespace ufo
