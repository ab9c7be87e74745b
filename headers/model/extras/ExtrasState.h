#pragma once

#include "engine/ObjectId.h"
#include "engine/action/SSActionManager.h"
#include "engine/math/Circle.h"
#include "model/extras/Hand.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"

#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// In place of a card, for a step that no card has set off.
constexpr std::size_t kNoCard = std::numeric_limits<std::size_t>::max();

/// A timed effect, as the player is shown it.
struct ActiveEffect
{
    std::size_t card = 0;
    float secondsLeft = 0;
    float secondsInAll = 0;
    Circle area; ///< With no radius unless it acts on one place.
};

/// What a `say` step has put on the screen.
struct Banner
{
    std::optional<LocalText> text{};
    int firstTick = 0;
    float seconds = 0;
    Vec2 point{}; ///< Of a remark.
};

/// For the inspector.
struct FiredRule
{
    const Rule* rule = nullptr;
    int tick = 0;
    ObjectId disk = ObjectId::None;
};

/// A fall of a counter that stands for lives.
struct Loss
{
    std::size_t counter = 0;
    int round = 0;
    int tick = 0;
};

/// What cards, steps and rules add to a GameState.
struct ExtrasState
{
    explicit ExtrasState(const GameSetup& setup);

    bool CanPlay(const CardKind& card, const GameState& state) const
    {
        return state.IsRoundOn() && card.cost <= energy;
    }

    Hand hand;
    int energy = 0;
    std::vector<ActiveEffect> effects;
    std::vector<std::size_t> offers; ///< The cards to draft from.
    std::vector<Pick> locked;
    bool isChoosingRoute = false;     ///< The offers are the next round's routes.
    std::optional<std::size_t> route; ///< From its choice to the end of its round.

    std::vector<int> counters;        ///< One for each in the preset.
    std::vector<int> countersAtStart; ///< Of the round.
    Banner banner;
    std::vector<Banner> remarks; ///< Those that were said at a place. The latest is last.
    Vec2 lastShot;
    int shotsHeard = 0;
    std::array<FiredRule, 8> firedRules{}; ///< The latest first.

    std::vector<Loss> losses; ///< The last few, the oldest first.

    // For onlookers.
    const SSActionManager* cardEffects = nullptr;
    const SSActionManager* scripts = nullptr; ///< Of rounds, rules and cards. Null without steps.
};

/// With the counter's value for each `{ID}`, and the score for `{score}`.
std::string WithCounters(std::string_view text, const Preset& preset, const GameState& state,
                         const ExtrasState& extras);

} // namespace ufo
