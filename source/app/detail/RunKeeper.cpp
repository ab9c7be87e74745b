#include "app/detail/RunKeeper.h"

#include "model/game/GameState.h"
#include "model/replay/Replay.h"

#include <algorithm>
#include <utility>

namespace ufo {

void RunKeeper::Begin(const std::string& scoreId, const std::string& progressId)
{
    m_progressId = progressId;
    m_isAssisted = false;
    m_keptRun.reset();
    m_keptStanding.reset();
    m_scoreId = scoreId;
    m_isFair = !scoreId.empty();
    m_runner.SetObservers({m_archive.Trace()});
}

Standing RunKeeper::Rank()
{
    const ReadOnlyScene scene = m_runner.Scene().View();
    const GameState& state = scene.state;
    const bool isCounted = std::exchange(m_isFair, false) && !m_runner.Status().wasSteered;
    const Run run = RunSoFar();
    Standing standing = m_files.Rank(m_scoreId, run, isCounted, m_keptRun);

    const auto hasUnlock = [](const CardKind& card) { return card.unlock != Unlock(); };
    const bool keepsProgress =
        !scene.preset.ranks.empty() || std::ranges::any_of(scene.preset.cards, hasUnlock);
    standing.before = m_files.CurrentProfile().ProgressIn(m_progressId);
    if (isCounted && keepsProgress && !m_progressId.empty())
        m_files.AddProgress(m_progressId, m_scoreId, run, state.outcome == Outcome::Completed);
    standing.after = m_files.CurrentProfile().ProgressIn(m_progressId);
    if (isCounted && m_keptStanding)
    {
        standing.before = m_keptStanding->before;
        standing.isRecord |= m_keptStanding->isRecord && standing.table.best == run.score;
    }
    return standing;
}

Run RunKeeper::RunSoFar() const
{
    const GameState& state = m_runner.Scene().View().state;
    return {state.score, state.round.number, state.seed, state.rank, m_isAssisted};
}

void RunKeeper::KeepSoFar()
{
    if (m_runner.Scene().Recording().commands.empty())
        return;
    const bool isFair = m_isFair;
    m_keptStanding = Rank();
    m_keptRun = RunSoFar();
    m_isFair = isFair;
    SaveReplay();
}

void RunKeeper::SaveReplay()
{
    const Replay replay = m_runner.Recording();
    // A game in which nothing was done does not replace the one before it.
    if (!replay.commands.empty())
        m_files.KeepLastGame(replay);
    if (!std::exchange(m_hasSavedReplay, true) || !replay.commands.empty() ||
        replay.result.outcome != Outcome::Unfinished)
        m_archive.Record(replay);
}

void RunKeeper::Leave()
{
    if (!m_runner.Scene().Recording().commands.empty())
        Rank();
    SaveReplay();
}

} // namespace ufo
