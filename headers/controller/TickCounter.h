#pragma once

#include "controller/GameContext.h"
#include "engine/Pinned.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/replay/Replay.h"

#include <vector>

namespace ufo {

/// Closes each tick: counts it, notes a checksum once a second, and stops the game when the
/// GameOver letter arrives.
class TickCounter final : public IPostTick, public IReceiver<GameOver>, Pinned
{
public:
    TickCounter(const GameContext& game, std::vector<Checksum>& checksums)
        : m_game(game), m_checksums(checksums),
          m_gameOver(game.mail.Subscribe<GameOver>(*this, "TickCounter"))
    {}

    void PostTick(float /*seconds*/) override
    {
        if (++m_game.state.tick % kTicksPerSecond == 0)
            m_checksums.push_back({m_game.state.tick, HashOf(m_game.state, m_game.sky)});
    }

    void Receive(const GameOver& /*event*/) override { m_game.state.phase = GamePhase::Over; }

private:
    GameContext m_game;
    std::vector<Checksum>& m_checksums;
    Subscription m_gameOver;
};

} // namespace ufo
