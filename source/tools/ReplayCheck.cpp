#include "tools/ReplayCheck.h"

#include "controller/FirstController.h"
#include "controller/ReplayPlayer.h"
#include "engine/config/Translation.h"
#include "model/game/GameState.h"
#include "tools/HeadlessGame.h"

#include <cstddef>
#include <memory>
#include <utility>

namespace ufo {

ReplayVerdict CheckReplay(const Replay& replay)
{
    auto owned = std::make_unique<ReplayPlayer>(replay);
    ReplayPlayer& player = *owned;
    HeadlessGame game(replay.setup, std::move(owned));
    FirstController& scene = game.Scene();

    const Timeline& timeline = game.Runner().Status().timeline;
    for (const Checksum& checksum : replay.checksums)
    {
        game.RunTo(checksum.tick);
        if (scene.Result().hash != checksum.hash)
            return {checksum.tick, timeline};
    }
    game.RunTo(replay.result.ticks);
    // A game that was left may have commands after its last tick.
    player.Act(scene, scene.View());
    if (scene.Result() != replay.result)
        return {replay.result.ticks, timeline};
    return {std::nullopt, timeline};
}

std::string DescribeResult(const Replay& replay)
{
    const GameResult& result = replay.result;
    return Tr("version {}, seed {}: score {}, {} in round {} after {} ticks", replay.gameVersion,
              replay.setup.seed, result.score,
              Translated(kOutcomeNames[static_cast<std::size_t>(result.outcome)]), result.round,
              result.ticks);
}

} // namespace ufo
