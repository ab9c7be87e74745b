#pragma once

#include "controller/GameContext.h"
#include "engine/action/SSAction.h"
#include "engine/scene/LifeCycleMgr.h"

#include <cstddef>
#include <memory>
#include <optional>

namespace ufo {

class DamageController;
class IFlight;
class RoundController;
class ScoreController;
struct ExtrasState;

/// The one door from the core to the rest of the game: cards, obstacles, steps and rules. To read
/// the core, take it that these calls do nothing, as they do for a preset that has none of those.
class IExtras
{
public:
    virtual ~IExtras() = default;

    /// Adds the parts that the preset needs to the tick.
    virtual void AddTo(LifeCycleMgr& lifeCycle) = 0;
    /// The action to run inside a new disk's CCFlyAction, or null.
    virtual std::unique_ptr<SSAction> StepsFor(GameObject& disk, const Launch& launch) = 0;
    virtual const ExtrasState& State() const = 0;

    // The player's commands.
    virtual void PlayCard(std::size_t slot, Vec2 point) = 0;
    virtual void Draft(std::optional<std::size_t> offer) = 0;

    // What the RoundController tells and asks.
    virtual void OnRoundStart() = 0;
    virtual void OnTrial() = 0;
    virtual void OnTimeUp() = 0;
    /// Whether the round's own steps have yet to end.
    virtual bool IsRoundBusy() const = 0;
    /// Whether the player has a choice to make before the next round.
    virtual bool HasOffers() const = 0;
};

/// The parts of the core on which the extras act.
struct CoreParts
{
    GameContext game;
    PhysicsWorld& physics;
    IFlight& flight;
    ScoreController& score;
    DamageController& damage;
    RoundController& rounds;
};

std::unique_ptr<IExtras> MakeExtras(const GameSetup& setup, const CoreParts& core);

} // namespace ufo
