#include "engine/picture/Decode.h"

#include "engine/picture/detail/Decoders.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <fmt/format.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <cstddef>
#include <memory>

namespace ufo {

namespace {

/// Debian 12's stb_image writes past its arrays for a Huffman table of more than 256 codes.
bool HasOverfullTable(std::string_view jpeg)
{
    const auto byteAt = [jpeg](std::size_t at) -> std::size_t {
        return at < jpeg.size() ? static_cast<std::uint8_t>(jpeg[at]) : 0;
    };
    for (std::size_t at = 0; at != std::string_view::npos; at = jpeg.find('\xff', at + 1))
    {
        const std::size_t marker = byteAt(at + 1);
        if (marker == 0xd9)
            break;
        // These have no length.
        if (marker < 0xc0 || marker == 0xff || (marker >= 0xd0 && marker <= 0xd8))
            continue;
        const std::size_t end = at + 2 + (byteAt(at + 2) << 8U | byteAt(at + 3));
        for (std::size_t table = at + 4; marker == 0xc4 && table < end;)
        {
            std::size_t codes = 0;
            for (std::size_t length = 1; length <= 16; ++length)
                codes += byteAt(table + length);
            if (codes > 256)
                return true;
            table += 17 + codes;
        }
        at = end - 1;
    }
    return false;
}

} // namespace

std::optional<Bitmap> DecodePicture(std::string_view bytes, int svgPixels)
{
    const PictureFormat format = FormatOf(bytes);
    if (format == PictureFormat::Svg)
        return DrawSvg(bytes, svgPixels);

    if (format == PictureFormat::Jpeg && HasOverfullTable(bytes))
        throw PictureError("is cut short or damaged");

    const bool isWebP = format == PictureFormat::WebP;
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (isWebP)
        WebPGetInfo(data, bytes.size(), &width, &height);
    else
        stbi_info_from_memory(data, size, &width, &height, nullptr);
    if (std::max(width, height) > kMostPicturePixels)
        throw PictureError(kTooManyPixels, std::to_string(kMostPicturePixels));

    const std::unique_ptr<std::uint8_t, void (*)(void*)> rgba(
        isWebP ? WebPDecodeRGBA(data, bytes.size(), &width, &height)
               : stbi_load_from_memory(data, size, &width, &height, nullptr, 4),
        isWebP ? WebPFree : stbi_image_free);
    if (rgba == nullptr)
        throw PictureError(isWebP ? "is cut short, damaged or animated"
                                  : "is cut short or damaged");
    Bitmap bitmap = BitmapOfRgba(rgba.get(), width, height);
    return format == PictureFormat::Jpeg ? Upright(std::move(bitmap), bytes) : std::move(bitmap);
}

Bitmap BitmapOfRgba(const std::uint8_t* rgba, int width, int height)
{
    Bitmap bitmap{width, height};
    bitmap.pixels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    for (std::uint32_t& pixel : bitmap.pixels)
    {
        const std::uint32_t alpha = rgba[3];
        const auto part = [&](int channel) { return (rgba[channel] * alpha + 127) / 255; };
        pixel = alpha << 24 | part(0) << 16 | part(1) << 8 | part(2);
        rgba += 4;
    }
    return bitmap;
}

} // namespace ufo
