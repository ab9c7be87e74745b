#include "controller/step/StepTable.h"
#include "model/extras/ExtrasState.h"
#include "storage/ReplayFile.h"
#include "support/Scripted.h"
#include "support/TestGame.h"
#include "tools/HeadlessGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

using testing::ElementsAre;

namespace {

const Preset& Journey()
{
    static const Preset preset = PresetOf(R"(counters: { n: {} }
world: { gravity: 0 }
disks: { a: { color: red } }
launchers: { a: { x: 0.5, y: 0.5, angle: 0 } }
rounds:
  - &round { delay: 0, speed: 20 }
  - { <<: *round, routes: [safe, rich] }
  - *round
cards:
  plain: { name: P, effects: [{ do: slow }] }
  prize: { name: Z, effects: [{ do: slow }] }
  safe: { name: S, effects: [{ do: count, counter: n, add: 1 }] }
  rich: { name: R, offers: [prize], rules: [{ when: escaped, steps: [{ do: count, counter: n, add: 10 }] }] }
  curse: { name: C, lasts: run, effects: [{ do: count, counter: n, set: 100 }] }
deck: { draft: 3, offers: [plain] }
ranks: [{ name: Easy }, { name: Hard, faster: 0.5, relics: [curse] }])");
    return preset;
}

std::vector<std::string> NextOffers(TestGame& game)
{
    while (game.State().phase != GamePhase::Draft)
        game.Tick();
    std::vector<std::string> ids;
    for (const std::size_t card : game.Extras().offers)
        ids.push_back(Journey().cards[card].id);
    return ids;
}

} // namespace

TEST(Routes, FollowTheDraftHoldForOneRoundAndDecideItsReward)
{
    for (const std::size_t route : {0U, 1U})
    {
        TestGame game(Journey());
        EXPECT_THAT(NextOffers(game), ElementsAre("plain"));
        game.Scene().Draft(0);
        EXPECT_THAT(NextOffers(game), ElementsAre("safe", "rich"));
        game.Scene().Draft(route);
        game.Tick(2);
        EXPECT_THAT(NextOffers(game), ElementsAre(route == 0 ? "plain" : "prize"));
        game.Scene().Draft(0);
        game.RunToEnd();
        EXPECT_THAT(CountsOf(game), ElementsAre(route == 0 ? 1 : 10));
        EXPECT_EQ(game.Extras().hand.Drafted().size(), 2) << "a route joins no deck";
    }
}

TEST(Ranks, AddSpeedAndRelicsAndALockedCardIsNotOfferedAndAReplayKeepsAllThat)
{
    std::optional<HeadlessGame> game(std::in_place,
                                     GameSetup{Journey(), 1, {.rank = 1, .locked = {{0}}}},
                                     MakeBot(BotKind::Median, 1));
    const ReadOnlyScene scene = game->Scene().View();
    const GameState& state = scene.state;
    game->RunTo(5);
    EXPECT_EQ(scene.extras.counters.at(0), 100);
    EXPECT_EQ(state.round.plan.speedFactor, 1.5F);
    game->RunTo(3600);
    EXPECT_EQ(state.outcome, Outcome::Completed);
    for (const std::size_t card : scene.extras.hand.Drafted())
        EXPECT_NE(Journey().cards[card].id, "plain");

    const TempFolder folder;
    const Replay read = ReadReplay(
        folder.Write("game.yaml", PrintReplay(game->Runner().Recording(), AllSteps())), AllSteps());
    game.reset();
    EXPECT_EQ(read.setup.start.rank, 1);
    EXPECT_EQ(CheckReplay(read).divergedAtTick, std::nullopt);
}

} // namespace ufo
