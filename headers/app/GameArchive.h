#pragma once

#include "app/Options.h"
#include "model/game/IMailObserver.h"
#include "model/replay/Replay.h"
#include "tools/report/JsonLines.h"

#include <optional>
#include <string>

namespace ufo {

/// Writes what a game leaves behind: its trace while it runs, and its replay when it is left.
class GameArchive
{
public:
    /// Throws InputError now, before any play is lost, if a file that was asked for cannot be
    /// written.
    explicit GameArchive(const GameOptions& options);

    /// Null if no trace was asked for.
    IMailObserver* Trace() { return m_trace ? &*m_trace : nullptr; }
    void FlushTrace();
    /// Writes the --record file, if one was asked for.
    void Record(const Replay& replay) const;

private:
    std::optional<TraceWriter> m_trace;
    std::string m_recordFile;
};

} // namespace ufo
