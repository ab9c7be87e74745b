#include "engine/platform/Pictures.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

namespace ufo {

namespace {

constexpr int kLargestKeptPixels = 1536;
constexpr int kLargestFramePixels = 4096;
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

/// Its middle, as much of it as has that aspect.
Bitmap CutTo(const Bitmap& from, float aspect)
{
    const int width =
        std::clamp(static_cast<int>(static_cast<float>(from.height) / aspect), 1, from.width);
    const int height =
        std::clamp(static_cast<int>(static_cast<float>(from.width) * aspect), 1, from.height);
    Bitmap to{width, height};
    for (int y = 0; y < height; ++y)
    {
        const int first = (y + (from.height - height) / 2) * from.width + (from.width - width) / 2;
        to.pixels.insert(to.pixels.end(), from.pixels.begin() + first,
                         from.pixels.begin() + first + width);
    }
    return to;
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

Owned<SDL_Surface> Pictures::Framed(const PictureFile& file, int widthPixels)
{
    const Vec2 frame = Vec2{1, file.aspect} *
                       std::min(static_cast<float>(widthPixels), kLargestFramePixels / file.aspect);
    const auto whole = [](float pixels) {
        return std::max(1, static_cast<int>(std::lround(pixels)));
    };
    const int side = whole(std::max(frame.x, frame.y));
    std::optional<Bitmap> source = BitmapOf(file, side);
    if (!source)
        return nullptr;

    const bool isPixelArt =
        LongerSideOf(*source) <= kLargestPixelArt && side >= 2 * LongerSideOf(*source);
    Vec2 size = frame;
    if (file.fit == Fit::Cover)
        source = CutTo(*source, file.aspect);
    else if (file.fit == Fit::Inside)
    {
        const Vec2 own{static_cast<float>(source->width), static_cast<float>(source->height)};
        size = own * std::min(frame.x / own.x, frame.y / own.y);
    }
    const Bitmap fitted =
        Stretched(HalvedTo(std::move(*source), 2 * side), whole(size.x), whole(size.y), isPixelArt);
    return Centred(fitted, whole(frame.x), whole(frame.y));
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
    // One that fills the screen is wanted whole, and seldom.
    const bool isKept = file.fit != Fit::Cover;
    if (const auto kept = m_kept.find(file.key); isKept && kept != m_kept.end())
        return kept->second;
    try
    {
        std::optional<Bitmap> bitmap = DecodePicture(file.bytes, sidePixels);
        if (!bitmap || !isKept || FormatOf(file.bytes) == PictureFormat::Svg)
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
