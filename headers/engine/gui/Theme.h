#pragma once

#include "engine/gui/Canvas.h"
#include "engine/math/Colour.h"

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
/// Behind what lies over a game.
constexpr Colour kGlass = kInk.Faded(0.55F);

constexpr TextStyle kTitle{40, kPaper, Weight::Bold, Align::Centre};
constexpr TextStyle kHeading{24, kPaper, Weight::Bold};
constexpr TextStyle kBody{20, kPaper};
constexpr TextStyle kSmall{16, kMuted};

constexpr float kPanelRadius = 20;
constexpr float kWidgetRadius = 12;

} // namespace ufo::Theme
