#pragma once

#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/IUserAction.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ufo {

constexpr int kReplayFormat = 2;

enum class CommandKind
{
    Shoot,
    Play,
    Draft,
    Skip
};

/// One call of IUserAction, made when `tick` ticks had run.
struct Command
{
    int tick = 0;
    CommandKind kind = CommandKind::Shoot;
    Aim aim{};
    int slot = 0;
};

struct Checksum
{
    int tick = 0;
    std::uint64_t hash = 0;
};

/// How a game stood when it ended, or was left.
struct GameResult
{
    int ticks = 0;
    Outcome outcome = Outcome::Unfinished;
    int round = 0;
    std::int64_t score = 0;
    std::uint64_t hash = 0;

    bool operator==(const GameResult&) const = default;
};

/// A game, as all that is needed to play it again and to tell whether that went the same way.
struct Replay
{
    GameSetup setup;
    int format = kReplayFormat;
    std::string gameVersion{};
    std::vector<Command> commands{};
    std::vector<Checksum> checksums{};
    GameResult result{};
};

} // namespace ufo
