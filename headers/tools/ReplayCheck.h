#pragma once

#include "model/replay/Replay.h"
#include "model/replay/Timeline.h"

#include <optional>
#include <string>

namespace ufo {

struct ReplayVerdict
{
    /// The first tick whose checksum differs from the recorded one. Nothing if all agree.
    std::optional<int> divergedAtTick;
    Timeline timeline;
};

/// Plays a replay through, unseen, and compares it with what was recorded.
ReplayVerdict CheckReplay(const Replay& replay);

/// The recorded result in one line.
std::string DescribeResult(const Replay& replay);

} // namespace ufo
