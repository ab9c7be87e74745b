#include "engine/picture/detail/Decoders.h"

#include <cstddef>
#include <utility>

namespace ufo {

namespace {

/// Exif's orientation, from 1 to 8. It is one entry of the first table in the file's Exif block.
std::size_t OrientationOf(std::string_view jpeg)
{
    constexpr std::string_view kMark{"Exif\0\0", 6};
    constexpr std::size_t kOrientationTag = 0x112;
    constexpr std::size_t kEntryBytes = 12;
    const std::size_t mark = jpeg.find(kMark);
    const std::string_view exif =
        mark == std::string_view::npos ? "" : jpeg.substr(mark + kMark.size());
    const auto number = [exif](std::size_t at, std::size_t bytes) {
        std::size_t value = 0;
        for (std::size_t i = 0; i < bytes && at < exif.size() && bytes <= exif.size() - at; ++i)
            value = value << 8 |
                    static_cast<std::uint8_t>(exif[exif[0] == 'M' ? at + i : at + bytes - 1 - i]);
        return value;
    };

    const std::size_t table = number(4, 4);
    for (std::size_t entry = 0; entry < number(table, 2); ++entry)
    {
        if (const std::size_t at = table + 2 + entry * kEntryBytes;
            number(at, 2) == kOrientationTag)
            return number(at + 8, 2);
    }
    return 1;
}

} // namespace

Bitmap Upright(Bitmap photo, std::string_view jpeg)
{
    const std::size_t orientation = OrientationOf(jpeg);
    if (orientation < 2 || orientation > 8)
        return photo;
    const bool swapsAxes = orientation >= 5;
    const bool flipsX = orientation % 4 == 2 || orientation % 4 == 3;
    const bool flipsY = orientation % 4 == 3 || orientation % 4 == 0;

    Bitmap shown{swapsAxes ? photo.height : photo.width, swapsAxes ? photo.width : photo.height};
    shown.pixels.reserve(photo.pixels.size());
    for (int row = 0; row < shown.height; ++row)
    {
        for (int column = 0; column < shown.width; ++column)
        {
            const int x = flipsX ? shown.width - 1 - column : column;
            const int y = flipsY ? shown.height - 1 - row : row;
            const int place = swapsAxes ? x * photo.width + y : y * photo.width + x;
            shown.pixels.push_back(photo.pixels[static_cast<std::size_t>(place)]);
        }
    }
    return shown;
}

} // namespace ufo
