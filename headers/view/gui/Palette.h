#pragma once

#include "engine/gui/Theme.h"
#include "engine/math/Colour.h"

#include <array>

namespace ufo::Theme {

// The colours that this game adds to the engine's.

/// By CardType.
constexpr std::array<Colour, 3> kCardColours{kCoral, kIce, kMint};

/// The sky from its top down, at one time of day, and the hills under it.
struct Daylight
{
    Colour zenith;
    Colour middle;
    Colour horizon;
    Colour hills;
};

/// From dawn to night.
constexpr std::array<Daylight, 5> kDay{{
    {Colour::Hex(0x27336f), Colour::Hex(0x74609b), Colour::Hex(0xf7b58a), Colour::Hex(0x231f4b)},
    {Colour::Hex(0x1d5396), Colour::Hex(0x4689bf), Colour::Hex(0xb7dade), Colour::Hex(0x14394e)},
    {Colour::Hex(0x2b2b68), Colour::Hex(0x8f4c7c), Colour::Hex(0xf79a5c), Colour::Hex(0x27173c)},
    {Colour::Hex(0x141845), Colour::Hex(0x3a306b), Colour::Hex(0xa85a7c), Colour::Hex(0x130f2e)},
    {Colour::Hex(0x060a20), Colour::Hex(0x101a45), Colour::Hex(0x2f4178), Colour::Hex(0x060919)},
}};

} // namespace ufo::Theme
