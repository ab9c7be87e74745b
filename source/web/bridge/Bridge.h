#pragma once

#include "web/bridge/BalanceRun.h"
#include "web/bridge/PageGame.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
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
    /// Nothing if the request is not of those that need no open game.
    std::optional<nlohmann::json> AnswerBackstage(const std::string& verb,
                                                  const nlohmann::json& request);

    std::unique_ptr<PageGame> m_game;
    std::unique_ptr<BalanceRun> m_balance;
};

} // namespace ufo
