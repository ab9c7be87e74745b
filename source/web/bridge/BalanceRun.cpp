#include "web/bridge/BalanceRun.h"

#include "engine/config/Diagnostic.h"
#include "tools/HeadlessGame.h"
#include "tools/report/BalanceChart.h"
#include "tools/report/BalanceReport.h"

#include <cstddef>

namespace ufo {

void BalanceRun::PlayNextGame()
{
    if (!m_excuse.empty())
        return;
    const Seed seed = ++m_lastSeed;
    HeadlessGame game({m_preset, seed}, MakeBot(m_bot, seed));
    game.Runner().SetObservers({&m_stats});
    game.RunTo(m_mostTicks);
    const GameState& state = game.Scene().View().state;
    if (state.fault)
        throw InputError({*state.fault});
    m_stats.CloseGame(state);
}

std::string BalanceRun::Report() const
{
    return !m_excuse.empty()
               ? m_excuse
               : BalanceReport(m_preset, m_stats, kBotNames[static_cast<std::size_t>(m_bot)]);
}

std::string BalanceRun::Chart() const
{
    return !m_excuse.empty()
               ? NoticeChart(m_excuse)
               : BalanceChart(m_preset, m_stats, kBotNames[static_cast<std::size_t>(m_bot)]);
}

} // namespace ufo
