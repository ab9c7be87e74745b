#pragma once

#include "model/game/GameSetup.h"
#include "model/preset/Preset.h"
#include "tools/bot/Bots.h"
#include "tools/report/BalanceStats.h"
#include "tools/report/BotLimits.h"

#include <string>
#include <utility>

namespace ufo {

/// What `simulate` does, one game at a time, so that a page can show how far it has got.
class BalanceRun
{
public:
    BalanceRun(Preset preset, BotKind bot, int mostTicks)
        : m_preset(std::move(preset)), m_bot(bot), m_mostTicks(mostTicks)
    {}

    /// Throws InputError if the preset runs away.
    void PlayNextGame();
    std::string Report() const;
    std::string Chart() const;
    const BalanceStats& Stats() const { return m_stats; }
    /// Why the bot does not play, or an empty text.
    const std::string& Excuse() const { return m_excuse; }

private:
    Preset m_preset;
    BotKind m_bot;
    int m_mostTicks;
    std::string m_excuse = ExcuseOf(m_bot, m_preset);
    BalanceStats m_stats{m_preset};
    Seed m_lastSeed = 0;
};

} // namespace ufo
