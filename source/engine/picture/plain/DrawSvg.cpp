// For a system without librsvg.

#include "engine/picture/detail/Decoders.h"

#include <SDL_image.h>

#include <memory>

namespace ufo {

Bitmap DrawSvg(std::string_view svg, int longerSide)
{
    if (const std::string beyond = BeyondPlainSvg(svg); !beyond.empty())
        throw PictureError("has {}, which this build would draw wrongly: export it as PNG", beyond);

    SDL_RWops* source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> drawn(
        IMG_LoadSizedSVG_RW(source, longerSide, longerSide), SDL_FreeSurface);
    SDL_RWclose(source);
    if (drawn == nullptr || drawn->w == 0 || drawn->h == 0)
        throw PictureError("is cut short, or has no size");
    return BitmapOfRgba(static_cast<const std::uint8_t*>(drawn->pixels), drawn->w, drawn->h);
}

} // namespace ufo
