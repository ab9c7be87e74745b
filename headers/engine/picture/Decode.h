#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace ufo {

constexpr int kMostPicturePixels = 8192; ///< Along either side.

struct Bitmap
{
    int width = 0;
    int height = 0;
    /// Row by row, as 0xAARRGGBB. Each colour has been multiplied by its alpha, so pixels can be
    /// mixed, and a clear one adds no colour.
    std::vector<std::uint32_t> pixels{};
};

/// Says what is wrong with a picture, in words that follow its name.
class PictureError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

enum class PictureFormat
{
    Svg,
    Png,
    Jpeg,
    WebP
};

/// By the bytes, whatever the file is called. Throws PictureError if it is none of them.
PictureFormat FormatOf(std::string_view bytes);

/// An SVG is drawn with its longer side that long, and any other picture comes at its own size.
/// Nothing is fetched and no script runs. Throws PictureError. A browser decodes in the background,
/// and until it is done there is no answer: ask again.
std::optional<Bitmap> DecodePicture(std::string_view bytes, int svgPixels);

} // namespace ufo
