#pragma once

#include "engine/config/Limits.h"

#include <span>
#include <string_view>

namespace ufo {

enum class Takes
{
    Number,
    Range, ///< A number, or `[min, max]` to draw one from.
    Word,
    Text,
    Disk,
    Disks, ///< Kinds to draw from, with weights or without.
    Launchers,
    Counter,
    Steps,
    Points,
    Weights,
    Colour,
    Sound,
    Kinds, ///< Of disks that are in the sky.
    Place, ///< See StepPlaces.h, for this and the next.
    Whom,
    Parts ///< A map of further keys.
};

enum class Presence
{
    Defaulted,
    Optional, ///< The step asks whether it is given.
    Required
};

/// One key that a kind of step takes.
struct StepKey
{
    std::string_view name;
    float initial = 0;
    Limits limits;
    std::string_view help;
    Takes takes = Takes::Number;
    Presence presence = Presence::Defaulted;
    std::span<const std::string_view> words{};
    std::string_view rival{}; ///< A key that may stand in its place, and never beside it.
    const StepKey* firstPart = nullptr;
    std::size_t partCount = 0;

    /// The keys of the map that it takes.
    constexpr std::span<const StepKey> Parts() const { return {firstPart, partCount}; }

    constexpr StepKey Optional() const { return With(Presence::Optional, rival); }
    constexpr StepKey Required() const { return With(Presence::Required, rival); }
    constexpr StepKey OrElse(std::string_view other) const { return With(presence, other); }

private:
    constexpr StepKey With(Presence newPresence, std::string_view newRival) const
    {
        return {name,        initial, limits,   help,      takes,
                newPresence, words,   newRival, firstPart, partCount};
    }
};

constexpr StepKey RangeKey(std::string_view name, float initial, Limits limits,
                           std::string_view help)
{
    return {name, initial, limits, help, Takes::Range};
}

/// The first word is the default.
constexpr StepKey WordKey(std::string_view name, std::span<const std::string_view> words,
                          std::string_view help)
{
    return {name, 0, {}, help, Takes::Word, Presence::Defaulted, words};
}

constexpr StepKey OtherKey(std::string_view name, Takes takes, std::string_view help)
{
    return {name, 0, {}, help, takes, Presence::Required};
}

constexpr StepKey MapKey(std::string_view name, Takes takes, std::span<const StepKey> parts,
                         std::string_view help)
{
    return {name, 0, {}, help, takes, Presence::Optional, {}, {}, parts.data(), parts.size()};
}

/// Of the field. Beyond 0 and 1 lies what is out of sight.
constexpr Limits kFieldFraction{-1, 2};

} // namespace ufo
