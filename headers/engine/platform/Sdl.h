#pragma once

#include "engine/math/Box.h"

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string_view>

struct SDL_Cursor;
struct SDL_Rect;
struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
struct Mix_Chunk;
using Mix_Music = struct _Mix_Music; // NOLINT(clang-diagnostic-reserved-*): SDL_mixer's name

namespace ufo {

/// Frees whatever SDL made, so that a unique_ptr can own it.
struct SdlDeleter
{
    void operator()(SDL_Cursor* cursor) const;
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
    void operator()(Mix_Chunk* chunk) const;
    void operator()(Mix_Music* music) const;
};

template <typename T>
using Owned = std::unique_ptr<T, SdlDeleter>;

class SdlError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// Throws SdlError with what was being done, and SDL's reason.
[[noreturn]] void ThrowSdlError(std::string_view doing);

/// Takes what an SDL call returned, or throws if it failed.
template <typename T>
Owned<T> Own(T* made, std::string_view doing)
{
    if (made == nullptr)
        ThrowSdlError(doing);
    return Owned<T>(made);
}

/// Rounded to whole pixels.
SDL_Rect RectOf(const Box& box);

/// Rasterises SVG text at that width. SDL's small decoder serves for a game's own, plain art.
Owned<SDL_Surface> RasteriseSvg(std::string_view svg, int widthPixels);
Owned<SDL_Surface> LoadSvg(const std::filesystem::path& file, int widthPixels);

} // namespace ufo
