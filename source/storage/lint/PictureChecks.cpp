#include "storage/lint/PictureChecks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

namespace ufo {

namespace {

std::uint32_t BigEndian(std::string_view bytes)
{
    return std::accumulate(bytes.begin(), bytes.end(), 0U, [](std::uint32_t number, char byte) {
        return number << 8 | static_cast<unsigned char>(byte);
    });
}

} // namespace

std::string FaultOfPicture(std::string_view bytes)
{
    constexpr std::uint32_t kMostPixels = 4096;
    constexpr std::size_t kSizeOffset = 16;
    const auto has = [bytes](std::string_view part) {
        return bytes.find(part) != std::string_view::npos;
    };

    if (!bytes.starts_with("\x89PNG"))
    {
        if (!has("<svg"))
            return "is neither an SVG nor a PNG picture";
        if (!has("</svg") && !bytes.substr(0, bytes.find_last_not_of(" \r\n") + 1).ends_with("/>"))
            return "is cut short";
        constexpr std::array kShapes{"<path", "<rect", "<circle", "<ellipse", "<line", "<poly"};
        return std::ranges::any_of(kShapes, has)
                   ? ""
                   : "has no shape that the game can draw: text and photos are left out";
    }
    if (bytes.size() < kSizeOffset + 8 || !has("IEND"))
        return "is cut short";
    if (std::max(BigEndian(bytes.substr(kSizeOffset, 4)),
                 BigEndian(bytes.substr(kSizeOffset + 4, 4))) > kMostPixels)
        return fmt::format("passes the limit of {} pixels a side", kMostPixels);
    return {};
}

} // namespace ufo
