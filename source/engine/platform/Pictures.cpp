#include "engine/platform/Pictures.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"

#include <SDL.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

namespace ufo {

namespace {

constexpr int kLargestKeptPixels = 1536;
constexpr int kLargestPixelArt = 64;

int LongerSideOf(const Bitmap& bitmap)
{
    return std::max(bitmap.width, bitmap.height);
}

Owned<SDL_Surface> ViewOf(Bitmap& bitmap)
{
    return Own(SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels.data(), bitmap.width, bitmap.height,
                                                  32, 4 * bitmap.width, SDL_PIXELFORMAT_ARGB8888),
               "make a picture");
}

Bitmap Stretched(Bitmap from, int width, int height, bool isSharp = false)
{
    Bitmap to{width, height};
    to.pixels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    (isSharp ? SDL_SoftStretch : SDL_SoftStretchLinear)(ViewOf(from).get(), nullptr,
                                                        ViewOf(to).get(), nullptr);
    return to;
}

/// By halves, since one long leap would skip most pixels and sparkle.
Bitmap HalvedTo(Bitmap bitmap, int mostPixels)
{
    while (LongerSideOf(bitmap) > mostPixels)
    {
        const int width = (bitmap.width + 1) / 2;
        const int height = (bitmap.height + 1) / 2;
        bitmap = Stretched(std::move(bitmap), width, height);
    }
    return bitmap;
}

/// The colour at a pixel, as SDL wants it: not multiplied by alpha. A clear pixel takes that of its
/// neighbours, or it would darken the edge when the picture is turned.
std::uint32_t PlainPixel(const Bitmap& bitmap, int x, int y)
{
    const auto at = [&bitmap](int column, int row) {
        const int place = row * bitmap.width + column;
        const bool isInside =
            column >= 0 && column < bitmap.width && row >= 0 && row < bitmap.height;
        return isInside ? bitmap.pixels[static_cast<std::size_t>(place)] : 0;
    };
    std::uint32_t coloured = at(x, y);
    if (coloured >> 24 == 0)
        coloured = std::max({at(x - 1, y - 1), at(x, y - 1), at(x + 1, y - 1), at(x - 1, y),
                             at(x + 1, y), at(x - 1, y + 1), at(x, y + 1), at(x + 1, y + 1)});
    const std::uint32_t alpha = std::max(coloured >> 24, 1U);
    const auto part = [=](int shift) {
        return std::min((coloured >> shift & 255) * 255 / alpha, 255U) << shift;
    };
    return (at(x, y) & 0xff000000) | part(16) | part(8) | part(0);
}

Owned<SDL_Surface> Centred(const Bitmap& bitmap, int width, int height)
{
    auto surface =
        Own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888),
            "make a picture");
    auto* pixel = static_cast<std::uint32_t*>(surface->pixels);
    for (int y = 0; y < height; ++y)
    {
        for (int x = 0; x < width; ++x)
            *pixel++ = PlainPixel(bitmap, x - (width - bitmap.width) / 2,
                                  y - (height - bitmap.height) / 2);
    }
    return surface;
}

} // namespace

Owned<SDL_Surface> Pictures::Square(const PictureFile& file, int sidePixels)
{
    std::optional<Bitmap> source = BitmapOf(file, sidePixels);
    if (!source)
        return nullptr;
    const int longer = LongerSideOf(*source);
    const int width = std::max(1, source->width * sidePixels / longer);
    const int height = std::max(1, source->height * sidePixels / longer);
    const bool isPixelArt = longer <= kLargestPixelArt && sidePixels >= 2 * longer;
    const Bitmap fitted =
        Stretched(HalvedTo(std::move(*source), 2 * sidePixels), width, height, isPixelArt);

    return Centred(fitted, sidePixels, sidePixels);
}

Owned<SDL_Surface> LoadAnySvg(const std::filesystem::path& file, int widthPixels)
{
    const std::string svg = ReadFile(file, std::size_t{16} << 20);
    try
    {
        Bitmap bitmap = DecodePicture(svg, widthPixels).value();
        if (bitmap.height > bitmap.width)
            bitmap = DecodePicture(svg, std::min(widthPixels * bitmap.height / bitmap.width,
                                                 kMostPicturePixels))
                         .value();
        return Centred(bitmap, bitmap.width, bitmap.height);
    }
    catch (const PictureError& error)
    {
        throw InputError(file.string(), std::string("this picture ") + error.what());
    }
}

std::optional<Bitmap> Pictures::BitmapOf(const PictureFile& file, int sidePixels)
{
    constexpr std::size_t kMostKept = 64;
    if (const auto kept = m_kept.find(file.key); kept != m_kept.end())
        return kept->second;
    try
    {
        std::optional<Bitmap> bitmap = DecodePicture(file.bytes, sidePixels);
        if (!bitmap || FormatOf(file.bytes) == PictureFormat::Svg)
            return bitmap;
        if (m_kept.size() == kMostKept)
            m_kept.clear();
        return m_kept[file.key] = HalvedTo(std::move(*bitmap), kLargestKeptPixels);
    }
    catch (const PictureError&)
    {
        // It may come from an old file, which must still open.
        m_broken.insert(file.key);
        return std::nullopt;
    }
}

} // namespace ufo
