#pragma once

#include "controller/GameContext.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/replay/Replay.h"

#include <vector>

namespace ufo {

/// Closes each tick: counts it, and notes a checksum once a second.
class TickCounter final : public IPostTick
{
public:
    TickCounter(const GameContext& game, std::vector<Checksum>& checksums)
        : m_game(game), m_checksums(checksums)
    {}

    void PostTick(float /*seconds*/) override
    {
        if (++m_game.state.tick % kTicksPerSecond == 0)
            m_checksums.push_back({m_game.state.tick, HashOf(m_game.state, m_game.sky)});
    }

private:
    GameContext m_game;
    std::vector<Checksum>& m_checksums;
};

} // namespace ufo
