// In a page the browser decodes. source/web/game/pictures.ts is the other side.

#include "engine/picture/Decode.h"

#include <emscripten.h>

#include <array>
#include <cstddef>

// clang-format off
/// Returns 0 if there is no answer yet, -1 with the fault in `fault`, or 1 with the size in `size`.
EM_JS(int, AskForPicture, (const char* bytes, std::size_t count, int svgPixels, int* size, char* fault, std::size_t room), {
    const answer = Module["decodePicture"](HEAPU8.subarray(bytes, bytes + count), svgPixels);
    if (typeof answer == "string")
        return stringToUTF8(answer, fault, room), -1;
    Module["picture"] = answer;
    return answer ? (HEAP32.set([answer.width, answer.height], size >> 2), 1) : 0;
});

EM_JS(void, TakePicture, (std::uint32_t* pixels), {
    const rgba = Module["picture"].data;
    for (let at = 0; at < rgba.length; at += 4)
    {
        const part = (channel) => (rgba[at + channel] * rgba[at + 3] + 127) / 255;
        HEAP32[(pixels + at) >> 2] = rgba[at + 3] << 24 | part(0) << 16 | part(1) << 8 | part(2);
    }
});
// clang-format on

namespace ufo {

std::optional<Bitmap> DecodePicture(std::string_view bytes, int svgPixels)
{
    const bool isSvg = FormatOf(bytes) == PictureFormat::Svg;
    std::array<int, 2> size{};
    std::array<char, 400> fault{};
    const int answer = AskForPicture(bytes.data(), bytes.size(), isSvg ? svgPixels : 0, size.data(),
                                     fault.data(), fault.size());
    if (answer < 0)
    {
        // The detail follows the words, on a line of its own.
        const std::string lines = fault.data();
        throw PictureError(lines.substr(0, lines.find('\n')), lines.substr(lines.find('\n') + 1));
    }
    if (answer == 0)
        return std::nullopt;
    Bitmap bitmap{size[0], size[1]};
    bitmap.pixels.resize(static_cast<std::size_t>(size[0] * size[1]));
    TakePicture(bitmap.pixels.data());
    return bitmap;
}

} // namespace ufo
