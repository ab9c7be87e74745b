#pragma once

#include "model/game/IPlayer.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "model/replay/Replay.h"

#include <cstddef>
#include <utility>

namespace ufo {

/// Plays a recording: issues each command again, at its tick.
class ReplayPlayer final : public IPlayer
{
public:
    explicit ReplayPlayer(Replay recording) : m_recording(std::move(recording)) {}

    void Act(IUserAction& action, const ReadOnlyScene& scene) override;

    const Replay& Recording() const { return m_recording; }
    std::size_t IssuedCount() const { return m_issuedCount; }

private:
    Replay m_recording;
    std::size_t m_issuedCount = 0;
};

} // namespace ufo
