#pragma once

#include "app/GameArchive.h"
#include "app/Options.h"
#include "app/PlayerFiles.h"
#include "controller/GameRunner.h"
#include "view/IAppAction.h"

#include <optional>
#include <string>

namespace ufo {

/// Keeps what a run leaves behind: its trace, its place in the scores, and its replay.
class RunKeeper
{
public:
    RunKeeper(GameRunner& runner, PlayerFiles& files, const GameOptions& options)
        : m_runner(runner), m_files(files), m_archive(options)
    {}

    /// With no id, the run belongs to no score table.
    void Begin(const std::string& scoreId, const std::string& progressId = {});
    void NoteAssist() { m_isAssisted = true; }
    /// This run can set no record.
    void Disqualify() { m_isFair = false; }
    void FlushTrace() { m_archive.FlushTrace(); }
    /// Counts a fair run, once, and says how it stands among the others.
    Standing Rank();
    void SaveReplay();
    /// For a game that is left, ended or not. One in which nothing was done leaves no mark.
    void Leave();
    /// The same, for a game that may yet go on. Its later score then takes this one's place.
    void KeepSoFar();

private:
    Run RunSoFar() const;

    GameRunner& m_runner;
    PlayerFiles& m_files;
    GameArchive m_archive;
    std::string m_scoreId;
    std::string m_progressId;
    /// What KeepSoFar has kept, and how things stood then.
    std::optional<Run> m_keptRun;
    std::optional<Standing> m_keptStanding;
    bool m_isFair = false;
    bool m_isAssisted = false;
    bool m_hasSavedReplay = false;
};

} // namespace ufo
