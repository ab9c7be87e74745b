#include "engine/platform/Sdl.h"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <cmath>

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

void SdlDeleter::operator()(Mix_Music* music) const
{
    Mix_FreeMusic(music);
}

void ThrowSdlError(std::string_view doing)
{
    throw SdlError(fmt::format("cannot {}: {}", doing, SDL_GetError()));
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

} // namespace ufo
