#pragma once

#include "model/preset/StepKey.h"
#include "model/preset/StepSpec.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace ufo {

// The keys by which a step says where it acts, and on whom.

/// Such a key takes one of these words, the id of a disk, or a map.
enum class Role
{
    Self,
    Other,
    Parent,
    Shot
};

/// By Role. In an argument's pick, the kinds of disk count on from their end.
constexpr auto kRoleWords = std::to_array<std::string_view>({"self", "other", "parent", "shot"});

inline std::optional<Role> RoleIn(const StepArgument& argument)
{
    if (argument.picks.empty() || argument.picks.front().index >= kRoleWords.size())
        return std::nullopt;
    return static_cast<Role>(argument.picks.front().index);
}

inline std::optional<std::size_t> KindIn(const StepArgument& argument)
{
    if (argument.picks.empty() || RoleIn(argument))
        return std::nullopt;
    return argument.picks.front().index - kRoleWords.size();
}

inline constexpr std::array kPlaceParts{
    RangeKey("x", 0, kFieldFraction, "Fraction of the field, from the left.").Required(),
    RangeKey("y", 0, kFieldFraction, "Fraction of the field, from the bottom.").Required()};

constexpr StepKey PlaceKey(std::string_view name, std::string_view help)
{
    return MapKey(name, Takes::Place, kPlaceParts, help);
}

inline constexpr std::array kWhomParts{
    OtherKey("kind", Takes::Kinds,
             "Each disk of these kinds. Without it, all but residents and the disk concerned.")
        .Optional(),
    RangeKey("within", 0, {0, 1000},
             "Only those that reach within this many metres of the disk or the shot concerned.")
        .Optional()};

inline constexpr StepKey kOn =
    MapKey("on", Takes::Whom, kWhomParts,
           "Whom it acts on. Without it, the disk concerned. An id means each disk of that kind.");

} // namespace ufo
