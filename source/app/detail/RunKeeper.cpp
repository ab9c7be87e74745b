#include "app/detail/RunKeeper.h"

#include "model/game/GameState.h"
#include "model/replay/Replay.h"

#include <utility>

namespace ufo {

void RunKeeper::Begin(const std::string& scoreId)
{
    m_scoreId = scoreId;
    m_isFair = !scoreId.empty();
    m_runner.SetObservers({m_archive.Trace()});
}

Standing RunKeeper::Rank()
{
    const GameState& state = m_runner.Scene().View().state;
    const bool isCounted = std::exchange(m_isFair, false) && !m_runner.Status().wasSteered;
    return m_files.Rank(m_scoreId, {state.score, state.round.number, state.seed}, isCounted);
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
