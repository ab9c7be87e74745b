#pragma once

#include "engine/math/Vec2.h"

#include <cmath>
#include <cstddef>
#include <optional>

namespace ufo {

/// A point on the field as the player saw it. Whole numbers, so that a replay holds it exactly.
struct Aim
{
    static constexpr int kFullBlend = 256;

    int xMillimetres = 0;
    int yMillimetres = 0;
    int blend = kFullBlend; ///< How far the picture was from the tick before to the latest one.

    static Aim At(Vec2 metres, int blend = kFullBlend)
    {
        return {static_cast<int>(std::lround(metres.x * 1000)),
                static_cast<int>(std::lround(metres.y * 1000)), blend};
    }

    Vec2 Point() const
    {
        return {static_cast<float>(xMillimetres) / 1000, static_cast<float>(yMillimetres) / 1000};
    }
    float BlendFraction() const { return static_cast<float>(blend) / kFullBlend; }
};

/// All that a player, human or not, can do to a game. Each call is recorded, and runs at once,
/// between ticks. One that the rules do not allow just now does nothing.
class IUserAction
{
public:
    virtual ~IUserAction() = default;

    virtual void GetHit(const Aim& aim) = 0;
    /// `slot` is the card's place in the hand. Only an aimed card heeds the aim.
    virtual void PlayCard(std::size_t slot, const Aim& aim) = 0;
    /// Takes one of the offers, or with nothing skips the draft.
    virtual void Draft(std::optional<std::size_t> offer) = 0;
};

} // namespace ufo
