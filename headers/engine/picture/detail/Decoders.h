#pragma once

#include "engine/picture/Decode.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace ufo {

// What DecodePicture is made of on a desktop. The build chooses one of two DrawSvgs.

Bitmap DrawSvg(std::string_view svg, int longerSide);
/// From bytes in the order red, green, blue, alpha.
Bitmap BitmapOfRgba(const std::uint8_t* rgba, int width, int height);
/// As a camera's note in the JPEG says that it should be shown.
Bitmap Upright(Bitmap photo, std::string_view jpeg);

/// The same picture without the newer forms that librsvg lacks. Throws PictureError, naming any
/// that it cannot put another way.
std::string InOlderSvg(std::string_view svg);

/// The first thing in the SVG that SDL's small decoder would draw wrongly. Empty if there is none.
std::string BeyondPlainSvg(std::string_view svg);

} // namespace ufo
