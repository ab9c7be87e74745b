#include "engine/picture/Decode.h"

namespace ufo {

PictureFormat FormatOf(std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG"))
        return PictureFormat::Png;
    if (bytes.starts_with("\xff\xd8\xff"))
        return PictureFormat::Jpeg;
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP")
        return PictureFormat::WebP;
    const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    if (isUtf16 || bytes.find("<svg") != std::string_view::npos ||
        bytes.find(":svg") != std::string_view::npos)
        return PictureFormat::Svg;
    throw PictureError("is not an SVG, PNG, JPEG or WebP picture");
}

} // namespace ufo
