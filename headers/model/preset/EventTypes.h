#pragma once

#include "model/preset/StepSpec.h"

#include <array>
#include <cstddef>
#include <string_view>

namespace ufo {

// The words by which a preset speaks of rules.

/// What an event is about, and so what its rule's `of` names.
enum class Subject
{
    Nothing,
    Disk,
    Card,
    Counter
};

struct EventType
{
    std::string_view name;
    Subject subject = Subject::Nothing;
    std::string_view help;
};

/// By When.
constexpr auto kEventTypes = std::to_array<EventType>({
    {"start", Subject::Nothing,
     "The rule's owner begins: the game, the round, the disk or the card."},
    {"round", Subject::Nothing, "A round starts."},
    {"trial", Subject::Nothing, "A trial starts."},
    {"time", Subject::Nothing, "The round's `seconds` have run out."},
    {"launched", Subject::Disk, "A disk is launched."},
    {"hit", Subject::Disk, "A disk is destroyed."},
    {"dented", Subject::Disk, "A disk's armour takes a hit."},
    {"escaped", Subject::Disk, "A disk leaves the field, or its `lifetime` ends."},
    {"collided", Subject::Disk,
     "A disk meets another, or an obstacle. In a disk's own rule, `of` is the same as `with`."},
    {"fired", Subject::Nothing, "The player shoots."},
    {"missed", Subject::Nothing, "A shot strikes nothing."},
    {"empty", Subject::Nothing, "A shot has spent the last shell."},
    {"played", Subject::Card, "A card is played."},
    {"counter", Subject::Counter, "A counter changes."},
    {"grabbed", Subject::Disk, "A disk is taken hold of, by another's `grab`."},
    {"dropped", Subject::Disk,
     "A disk is let go, because the one that held it is destroyed or has vanished."},
    {"touched", Subject::Disk, "The player clicks a disk that has `shot: touch`."},
});

constexpr const EventType& TypeOf(When when)
{
    return kEventTypes[static_cast<std::size_t>(when)];
}

/// By RuleOwner.
constexpr std::array<std::string_view, kRuleOwners.size()> kRuleOwnerKeys{"disks", "rounds",
                                                                          "cards", "rules"};

} // namespace ufo
