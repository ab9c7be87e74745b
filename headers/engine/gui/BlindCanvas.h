#pragma once

#include "engine/gui/Canvas.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"

#include <string_view>

namespace ufo {

/// Draws nothing. Screens get it while they handle an input event, so that the same code can lay
/// out, react and paint without asking which pass it is in.
class BlindCanvas : public Canvas
{
public:
    void SetViewport(const Box&) override {}
    void Fill(const Box&, Colour, float) override {}
    void Outline(const Box&, Colour, float, float) override {}
    void Gradient(const Box&, Colour, Colour) override {}
    void Line(Vec2, Vec2, Colour, float) override {}
    void DrawArt(std::string_view, const Placement&) override {}
    void DrawLayer(const Layer&, const Placement&) override {}
    void Write(std::string_view, Vec2, const TextStyle&) override {}
    float Measure(std::string_view, const TextStyle&) override { return 0; }
};

} // namespace ufo
