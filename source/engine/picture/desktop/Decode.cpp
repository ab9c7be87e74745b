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

std::optional<Bitmap> DecodePicture(std::string_view bytes, int svgPixels)
{
    const PictureFormat format = FormatOf(bytes);
    if (format == PictureFormat::Svg)
        return DrawSvg(bytes, svgPixels);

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
