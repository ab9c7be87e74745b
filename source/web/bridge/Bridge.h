#pragma once

#include "web/bridge/BalanceRun.h"
#include "web/bridge/PageGame.h"

#include <memory>
#include <string>

namespace ufo {

/// All that a page can ask of the game. A request and its answer are JSON, as
/// source/web/game/bridge.ts lists them. Files do not pass through here: the page writes them where
/// the game will read them.
class Bridge
{
public:
    /// `{"value": …}`, or `{"error": "…"}` if the request failed.
    std::string Answer(const std::string& request);

private:
    std::unique_ptr<PageGame> m_game;
    std::unique_ptr<BalanceRun> m_balance;
};

} // namespace ufo
