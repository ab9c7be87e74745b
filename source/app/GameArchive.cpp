#include "app/GameArchive.h"

#include "controller/step/StepTable.h"
#include "engine/config/Files.h"
#include "storage/ReplayFile.h"

namespace ufo {

GameArchive::GameArchive(const GameOptions& options) : m_recordFile(options.recordFile)
{
    if (!m_recordFile.empty())
        RefuseUnwritable(Utf8Path(m_recordFile));
    if (!options.traceFile.empty())
        m_trace.emplace(Utf8Path(options.traceFile));
}

void GameArchive::FlushTrace()
{
    if (m_trace)
        m_trace->Flush();
}

void GameArchive::Record(const Replay& replay) const
{
    if (!m_recordFile.empty())
        WriteFile(Utf8Path(m_recordFile), PrintReplay(replay, AllSteps()));
}

} // namespace ufo
