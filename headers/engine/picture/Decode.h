#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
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

constexpr const char* kTooManyPixels = "passes the limit of {} pixels a side";

/// Says what is wrong with a picture, in words that follow its name.
class PictureError : public std::runtime_error
{
public:
    /// The detail stands for a `{}` in the words. They are kept apart for a translation.
    explicit PictureError(const std::string& words, const std::string& detail = {})
        : std::runtime_error(fmt::format(fmt::runtime(words), detail)), m_words(words),
          m_detail(detail)
    {}

    const std::string& Words() const { return m_words; }
    const std::string& Detail() const { return m_detail; }

private:
    std::string m_words;
    std::string m_detail;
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
