#pragma once

#include "engine/math/Colour.h"
#include "view/Canvas.h"

#include <array>

/// The colours and type of the whole interface.
namespace ufo::Theme {

constexpr Colour kInk = Colour::Hex(0x0b1029);
constexpr Colour kPanel = Colour::Hex(0x151c40);
constexpr Colour kRaised = Colour::Hex(0x242d5e);
constexpr Colour kEdge = Colour::Hex(0x3d4884);
constexpr Colour kPaper = Colour::Hex(0xf7f3ea);
constexpr Colour kMuted = Colour::Hex(0xaab3de);
constexpr Colour kGold = Colour::Hex(0xffc861);
constexpr Colour kMint = Colour::Hex(0x7be0b0);
constexpr Colour kCoral = Colour::Hex(0xff8478);
constexpr Colour kIce = Colour::Hex(0x7fd4ff);
/// Behind what lies over the field.
constexpr Colour kGlass = kInk.Faded(0.55F);

/// By CardType.
constexpr std::array<Colour, 3> kCardColours{kCoral, kIce, kMint};

constexpr TextStyle kTitle{40, kPaper, Weight::Bold, Align::Centre};
constexpr TextStyle kHeading{24, kPaper, Weight::Bold};
constexpr TextStyle kBody{20, kPaper};
constexpr TextStyle kSmall{16, kMuted};

constexpr float kPanelRadius = 20;
constexpr float kWidgetRadius = 12;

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
