#include "engine/platform/Sdl.h"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace ufo {

void SdlDeleter::operator()(SDL_Cursor* cursor) const
{
    SDL_FreeCursor(cursor);
}

void SdlDeleter::operator()(SDL_Renderer* renderer) const
{
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const
{
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const
{
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const
{
    SDL_DestroyWindow(window);
}

void SdlDeleter::operator()(Mix_Chunk* chunk) const
{
    Mix_FreeChunk(chunk);
}

void ThrowSdlError(std::string_view doing)
{
    throw std::runtime_error(fmt::format("cannot {}: {}", doing, SDL_GetError()));
}

SDL_Rect RectOf(const Box& box)
{
    const auto whole = [](float value) { return static_cast<int>(std::lround(value)); };
    return {whole(box.min.x), whole(box.min.y), whole(box.Width()), whole(box.Height())};
}

namespace {

Owned<SDL_Surface> Rasterise(SDL_RWops* source, int widthPixels, std::string_view doing)
{
    if (source == nullptr)
        ThrowSdlError(doing);
    SDL_Surface* surface = IMG_LoadSizedSVG_RW(source, widthPixels, 0);
    SDL_RWclose(source);
    return Own(surface, doing);
}

} // namespace

Owned<SDL_Surface> RasteriseSvg(std::string_view svg, int widthPixels)
{
    return Rasterise(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), widthPixels,
                     "draw a shape");
}

Owned<SDL_Surface> LoadSvg(const std::filesystem::path& file, int widthPixels)
{
    return Rasterise(SDL_RWFromFile(file.string().c_str(), "rb"), widthPixels,
                     "load the picture " + file.string());
}

namespace {

Owned<SDL_Surface> Decode(std::string_view bytes, int sidePixels)
{
    SDL_RWops* source = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    if (source == nullptr)
        return nullptr;
    const Owned<SDL_Surface> decoded(IMG_isPNG(source) != 0
                                         ? IMG_LoadPNG_RW(source)
                                         : IMG_LoadSizedSVG_RW(source, sidePixels, sidePixels));
    SDL_RWclose(source);
    return Owned<SDL_Surface>(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
}

Owned<SDL_Surface> ClearSurface(int width, int height)
{
    return Own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888),
               "make a picture");
}

} // namespace

Owned<SDL_Surface> DecodeToSquare(std::string_view bytes, int sidePixels)
{
    Owned<SDL_Surface> picture = Decode(bytes, sidePixels);
    if (picture == nullptr || picture->w == 0 || picture->h == 0)
        return nullptr;

    // By halves, since one long leap would skip most pixels and sparkle.
    while (std::max(picture->w, picture->h) > 2 * sidePixels)
    {
        Owned<SDL_Surface> half = ClearSurface((picture->w + 1) / 2, (picture->h + 1) / 2);
        SDL_SoftStretchLinear(picture.get(), nullptr, half.get(), nullptr);
        picture = std::move(half);
    }

    const int longer = std::max(picture->w, picture->h);
    const int width = std::max(1, picture->w * sidePixels / longer);
    const int height = std::max(1, picture->h * sidePixels / longer);
    const SDL_Rect place{(sidePixels - width) / 2, (sidePixels - height) / 2, width, height};
    Owned<SDL_Surface> square = ClearSurface(sidePixels, sidePixels);
    SDL_SoftStretchLinear(picture.get(), nullptr, square.get(), &place);
    return square;
}

} // namespace ufo
