#pragma once

#include "model/preset/Preset.h"

#include <cstdint>
#include <set>
#include <utility>

namespace ufo {

/// Does, unseen, the work that a preset's first moments would cost: it decodes the pictures, and
/// plays a little. A page runs this in a worker that it can stop, before it risks its own thread.
class Rehearsal
{
public:
    void Run(const Preset& preset);

private:
    /// Each picture's checksum and size, so that an edit waits only for those that are new.
    std::set<std::pair<std::uint64_t, int>> m_decoded;
};

} // namespace ufo
