#pragma once

#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/platform/Sdl.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

struct SDL_Point;

namespace ufo {

/// A part of a row of pixels.
struct Columns
{
    int first = 0;
    int end = 0;
};

/// A picture in memory, in the screen's order of colours, each multiplied by its alpha. It has a
/// clear border of one pixel, so that a sample at its edge needs no test.
class Sprite
{
public:
    Sprite(std::span<const std::uint32_t> straightPixels, int width, int height);

    /// Where the row is not clear.
    Columns Ink(int y) const { return m_ink[static_cast<std::size_t>(y)]; }
    int Width() const { return m_width; }
    int Height() const { return m_height; }
    /// From -1 to the width, and to the height.
    const std::uint32_t* At(int x, int y) const { return m_pixels.data() + IndexOf(x, y); }

private:
    std::ptrdiff_t IndexOf(int x, int y) const
    {
        return std::ptrdiff_t{y + 1} * (m_width + 2) + x + 1;
    }

    int m_width;
    int m_height;
    std::vector<std::uint32_t> m_pixels;
    std::vector<Columns> m_ink;
};

/// Blends onto the window's own pixels, where there is no GPU. SDL's software renderer can do the
/// same, but it tints a pixel at a time, and allocates to turn a picture.
class Blitter
{
public:
    /// The screen has 32 bits a pixel.
    Blitter(SDL_Surface& screen, const Box& clip);

    /// That of a Sprite for this screen.
    std::uint32_t Format() const;

    void Fill(const SDL_Rect& place, Colour colour);
    /// The part of the sprite that begins at `from`, and is as large as the place.
    void Copy(const Sprite& sprite, SDL_Point from, const SDL_Rect& place, Colour tint);
    /// The same for an opaque one. SDL's copy goes past the cache, which slows every blend after
    /// it.
    void Replace(const Sprite& sprite, SDL_Point from, const SDL_Rect& place);
    /// All of it, stretched to the place, and then turned clockwise about its centre.
    void CopyTurned(const Sprite& sprite, const Box& place, float degrees, Colour tint);

private:
    SDL_Rect Clipped(const SDL_Rect& place) const;
    std::uint32_t PixelOf(Colour colour) const;
    std::uint32_t* At(int x, int y);

    SDL_Surface& m_screen;
    Box m_clip;
    std::vector<std::uint32_t> m_row;
};

} // namespace ufo
