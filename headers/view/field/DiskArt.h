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
    const HeldFile* picture = nullptr; ///< In place of all the rest.
    bool hasText = false;              ///< In place of its marking.
    float aspect = 1;                  ///< Of a box: its height, for a width of 1.
};

DiskLook LookOf(const Preset& preset, std::size_t kind);

/// The placement's width is the disk's.
void PaintDisk(Canvas& canvas, const DiskLook& look, const Placement& placement);

/// Upright, as large as fits, and dark or light to suit the disk's colour.
void PaintDiskText(Canvas& canvas, std::string_view text, const DiskLook& look,
                   const Placement& placement);

/// A circle of dots, turned by `degrees`.
void PaintRing(Canvas& canvas, const Circle& circle, Colour colour, float degrees = 0);

} // namespace ufo
