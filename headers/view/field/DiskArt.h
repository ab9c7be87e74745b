#pragma once

#include "engine/gui/Canvas.h"
#include "engine/math/Circle.h"
#include "engine/math/Colour.h"
#include "model/preset/Preset.h"
#include "model/preset/Shape.h"

#include <cstddef>

namespace ufo {

/// All that tells one disk from another to the eye.
struct DiskLook
{
    Shape shape = Shape::Saucer;
    Colour colour;
    std::size_t marking = 0; ///< So that kinds of one shape differ in greyscale too.
    bool isArmoured = false;
    bool isFriendly = false;
    bool splits = false;
    const Picture* picture = nullptr; ///< In place of all the rest.
};

DiskLook LookOf(const Preset& preset, std::size_t kind);

/// The placement's width is the disk's, and its tint is not used.
void PaintDisk(Canvas& canvas, const DiskLook& look, const Placement& placement);

/// A circle of dots, turned by `degrees`.
void PaintRing(Canvas& canvas, const Circle& circle, Colour colour, float degrees = 0);

} // namespace ufo
