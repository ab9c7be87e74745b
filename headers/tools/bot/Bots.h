#pragma once

#include "model/game/GameSetup.h"
#include "model/game/IPlayer.h"

#include <array>
#include <memory>
#include <string_view>

namespace ufo {

enum class BotKind
{
    None,
    Spam,
    Novice,
    Skilled,
    Perfect,
    // These move a pointer.
    Casual,
    Median,
    Good,
    Expert,
    Planner ///< Good, and it knocks disks into each other on purpose.
};

constexpr std::array<std::string_view, 10> kBotNames{"none",    "spam",   "novice", "skilled",
                                                     "perfect", "casual", "median", "good",
                                                     "expert",  "planner"};

/// Bots are models of players, for comparing presets. They are not measured from people.
std::unique_ptr<IPlayer> MakeBot(BotKind kind, Seed seed);

} // namespace ufo
