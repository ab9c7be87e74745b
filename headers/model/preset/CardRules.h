#pragma once

#include "engine/config/LocalText.h"
#include "engine/math/Random.h"
#include "model/preset/StepSpec.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

enum class CardType
{
    Attack,
    Control,
    Support
};

constexpr std::array<std::string_view, 3> kCardTypeNames{"attack", "control", "support"};

/// A place in kIconNames.
enum class Icon : std::size_t
{
};

/// Each has a picture of that name in resources/art/icons.
constexpr auto kIconNames = std::to_array<std::string_view>(
    {"star",      "clock",     "snowflake", "rings",     "arrow",  "bolt",    "spiral", "wave",
     "shells",    "dice",      "flame",     "boomerang", "shield", "recycle", "cards",  "heart",
     "anvil",     "ace",       "barrel",    "battery",   "bell",   "bomb",    "burst",  "coin",
     "drill",     "echo",      "egg",       "fang",      "flag",   "gear",    "hat",    "horn",
     "horseshoe", "hourglass", "mast",      "match",     "moon",   "pouch",   "spring", "sun",
     "wrench",    "cloud",     "signpost",  "wheat"});

/// How long a card's rules last, if not for some seconds.
enum class Lasts
{
    Round,
    Run
};
constexpr std::array<std::string_view, 2> kLastsNames{"round", "run"};

/// What a player must have done, in any run, before a card is offered.
struct Unlock
{
    int round = 0; ///< Reached.
    int wins = 0;

    bool operator==(const Unlock&) const = default;
};

struct CardKind
{
    std::string id;
    LocalText name;
    LocalText text;
    Icon icon{};
    CardType type = CardType::Attack;
    int cost = 1;
    std::vector<StepSpec> effects;
    std::vector<Rule> rules{};
    std::optional<std::size_t> lasts = 0; ///< A Lasts, or nothing for `lastsSeconds`.
    float lastsSeconds = 0;
    std::vector<Pick> offers{}; ///< For a route.
    Unlock unlock{};

    /// A relic works for the rest of the run, and is never in the hand.
    bool IsRelic() const { return lasts == static_cast<std::size_t>(Lasts::Run); }
    bool IsAimed() const { return !IsRelic() && std::ranges::any_of(effects, &StepSpec::IsAimed); }

    /// The widest reach of its aimed effects, for showing while it is aimed.
    float AimedRadiusMetres() const
    {
        float radius = 0;
        for (const StepSpec& effect : effects)
            radius = std::max(radius, effect.ReachMetres());
        return radius;
    }
};

struct DeckRules
{
    static constexpr int kLargestHand = 10;

    std::vector<Pick> start;
    int handSize = 5;
    int energy = 3;
    int draftSize = 0;
    std::vector<Pick> offers;
};

} // namespace ufo
