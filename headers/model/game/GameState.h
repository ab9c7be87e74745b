#pragma once

#include "engine/math/Random.h"
#include "model/game/GameSetup.h"
#include "model/game/SimulationRules.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace ufo {

struct Diagnostic;

enum class GamePhase
{
    Intro,   ///< The round is being announced.
    Playing, ///< Trials are flying, or about to.
    Ending,  ///< The letter that ends the round, or the game, is on its way.
    Draft,   ///< Waiting for the player to choose a card.
    Over
};

enum class Outcome
{
    Unfinished,
    Completed,
    Failed
};

constexpr std::array<std::string_view, 3> kOutcomeNames{"unfinished", "completed", "failed"};

enum class Mark
{
    Hit,
    Escaped
};

/// A disk that is waiting for its time, and then for room.
struct PendingLaunch
{
    Launch launch;
    double dueSeconds = 0;              ///< On GameState's world clock.
    std::optional<LaunchOrder> order{}; ///< If a step has asked for it.
    bool followsParent = false;         ///< It starts wherever its parent is by then.
};

/// The rules as the cards in effect bend them. Worked out afresh each tick, so an effect that
/// ends has nothing to undo.
struct Modifiers
{
    float timeScale = 1;
    float shotRadiusMetres = 0;
    bool isPiercing = false;
    int lightningJumps = 0;
    float lightningReachMetres = 0;
    float extraBurstMetres = 0;
    int pointsFactor = 1;
    int missPenalty = 0;
    bool isStreakSafe = false;
    bool areHitsFree = false;
};

/// Counts for the whole game.
struct Tally
{
    int rounds = 0; ///< Those begun.
    int launched = 0;
    int hit = 0;
    int escaped = 0;
    int shots = 0;
    int goodShots = 0; ///< Those that struck a target and no friend.
    int bestStreak = 0;
    int friendsHit = 0; ///< They are among `hit`.
};

/// Of energy, and of spare shells. A loop of steps could otherwise pass what an int holds.
constexpr int kMostSupplies = 1000000000;

/// What starts afresh with each round.
struct RoundState
{
    int number = 0;
    RoundPlan plan;
    Random launchRandom;
    Random splitRandom;
    Random retryRandom{}; ///< For launches whose spot stays taken.
    std::int64_t scoreAtStart = 0;
    int firstTick = 0;
    int trial = 0; ///< 0 until the first begins.
    std::size_t plannedInTrial = 0;
    float sustainSecondsLeft = 0;
    int hits = 0;
    bool isFlawless = true;
    int bonus = 0; ///< Once it has ended, if it was perfect.
    int shells = 0;
    int spareShells = 0; ///< From cards. Spent last, and kept from trial to trial.

    std::uint32_t squads = 0; ///< How many trials and `launch` steps have been planned.
    bool isPassedByStep = false;
    bool hasTrialSteps = false; ///< Once the first has run.
};

/// Everything about a game in progress but the objects in the sky, and the extras. Each fact has
/// one writer among the controllers, which docs/architecture.md names.
struct GameState
{
    explicit GameState(const GameSetup& setup);

    int StreakMultiplier(const ScoringRules& scoring) const
    {
        return scoring.streakEvery == 0
                   ? 1
                   : std::min(1 + streak / scoring.streakEvery, scoring.topMultiplier);
    }
    bool HasShell() const
    {
        return round.plan.Shells() == 0 || round.shells + round.spareShells > 0;
    }
    /// Whether the player has done anything that leaving would throw away.
    bool HasBegun() const { return tally.shots > 0 || tally.rounds > 1 || score != 0; }
    bool IsRoundOn() const { return phase == GamePhase::Intro || phase == GamePhase::Playing; }

    Seed seed;
    SimulationRules simulation;
    int rank;
    int tick = 0;
    double worldSeconds = 0; ///< Runs slowly, or stands still, when a card says so.
    GamePhase phase = GamePhase::Intro;
    Outcome outcome = Outcome::Unfinished;
    std::int64_t score;
    int streak = 0;
    Tally tally;
    RoundState round;
    std::vector<Mark> marks; ///< This round's, if it has a quota.
    std::vector<PendingLaunch> pending;
    Modifiers modifiers;
    std::optional<Outcome> outcomeByStep;    ///< The game ends so within a tick.
    std::shared_ptr<const Diagnostic> fault; ///< Steps have passed a limit, and the game stops.
};

/// A score stops where files and JSON would no longer hold it exactly.
std::int64_t AddPoints(std::int64_t score, std::int64_t points);

} // namespace ufo
