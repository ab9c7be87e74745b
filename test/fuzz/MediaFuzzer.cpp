#include "engine/picture/Decode.h"
#include "engine/platform/SoundFiles.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

/// Any bytes are a sound, a picture of a legal size, or refused.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count)
{
    using namespace ufo;
    const std::string file(bytes, bytes + count);
    if (SoundFiles::FaultOf(file, 30).empty())
        return 0;
    try
    {
        const Bitmap bitmap = DecodePicture(file, 32).value_or(Bitmap());
        if (bitmap.width > kMostPicturePixels || bitmap.height > kMostPicturePixels ||
            std::ssize(bitmap.pixels) != std::ptrdiff_t{bitmap.width} * bitmap.height)
            std::abort();
    }
    catch (const PictureError&)
    {
        return 0;
    }
    return 0;
}
