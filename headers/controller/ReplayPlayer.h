#pragma once

#include "model/game/IPlayer.h"
#include "model/game/IUserAction.h"
#include "model/game/SceneView.h"
#include "model/replay/Replay.h"

#include <cstddef>
#include <utility>

namespace ufo {

/// Plays a recording: issues each command again, at its tick.
class ReplayPlayer final : public IPlayer
{
public:
    explicit ReplayPlayer(Replay tape) : m_tape(std::move(tape)) {}

    void Act(IUserAction& action, const SceneView& scene) override;

    const Replay& Tape() const { return m_tape; }
    std::size_t IssuedCount() const { return m_issuedCount; }

private:
    Replay m_tape;
    std::size_t m_issuedCount = 0;
};

} // namespace ufo
