#include "engine/platform/detail/Blitter.h"

#include "engine/math/Vec2.h"
#include "engine/platform/Sdl.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace ufo {

namespace {

constexpr std::uint32_t kWhite = 0xffffffff;
constexpr std::uint32_t kOpaque = 0xff000000;
/// Every second byte. With a gap after each, one multiplication serves two colours.
constexpr std::uint32_t kTwoBytes = 0x00ff00ff;

/// The share is from 0 to 256.
std::uint32_t Scaled(std::uint32_t pixel, std::uint32_t share)
{
    return ((pixel & kTwoBytes) * share >> 8U & kTwoBytes) |
           ((pixel >> 8U & kTwoBytes) * share & ~kTwoBytes);
}

/// Between a pixel, the next, and the two below them. The shares are from 0 to 255.
std::uint32_t Mixed(const std::uint32_t* upper, const std::uint32_t* lower, std::uint64_t across,
                    std::uint64_t down)
{
    // In 64 bits there is a gap after each of the four colours.
    constexpr std::uint64_t kFourBytes = 0x00ff00ff00ff00ff;
    const auto spread = [](std::uint64_t pixel) { return (pixel | pixel << 24U) & kFourBytes; };
    const std::uint64_t both = across * down >> 8U;
    const std::uint64_t sum = spread(upper[0]) * (256 - across - down + both) +
                              spread(upper[1]) * (across - both) +
                              spread(lower[0]) * (down - both) + spread(lower[1]) * both;
    return static_cast<std::uint32_t>((sum >> 8U & kTwoBytes) | (sum >> 32U & ~kTwoBytes));
}

std::uint32_t Premultiplied(std::uint32_t pixel)
{
    return Scaled(pixel | kOpaque, (pixel >> 24U) + 1);
}

std::uint32_t Tinted(std::uint32_t pixel, std::uint32_t tint)
{
    const auto byteAt = [=](unsigned shift) {
        const auto product =
            static_cast<std::uint16_t>((pixel >> shift & 255U) * ((tint >> shift & 255U) + 1));
        return std::uint32_t{product} >> 8U << shift;
    };
    return byteAt(0) | byteAt(8) | byteAt(16) | byteAt(24);
}

/// Without the clear pixels at either end.
Columns InkOf(const std::uint32_t* row, Columns columns)
{
    while (columns.first < columns.end && row[columns.first] == 0)
        ++columns.first;
    while (columns.first < columns.end && row[columns.end - 1] == 0)
        --columns.end;
    return columns;
}

/// Those of the columns where `start + step * column` is from 0 up to `end`.
Columns Inside(Columns columns, std::int64_t start, std::int64_t step, std::int64_t end)
{
    if (step == 0)
        return start >= 0 && start < end ? columns : Columns{};
    if (step < 0)
        return Inside(columns, end - 1 - start, -step, end);
    const auto firstToReach = [&](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>((value - start + step - 1) / step,
                                                         columns.first, columns.end));
    };
    return {firstToReach(0), firstToReach(end)};
}

/// The loops have no branches, so that the compiler can do several pixels at once.
void Blend(std::uint32_t* row, const std::uint32_t* source, Columns columns, std::uint32_t tint)
{
    const auto [first, end] = InkOf(source, columns);
    const auto over = [](std::uint32_t top, std::uint32_t under) {
        return top + Scaled(under, 256 - (top >> 24U));
    };
    if (tint == kWhite)
    {
        for (int i = first; i < end; ++i)
            row[i] = over(source[i], row[i]);
        return;
    }
    for (int i = first; i < end; ++i)
        row[i] = over(Tinted(source[i], tint), row[i]);
}

} // namespace

Sprite::Sprite(std::span<const std::uint32_t> straightPixels, int width, int height)
    : m_width(width), m_height(height),
      m_pixels(static_cast<std::size_t>(IndexOf(width, height) + 1))
{
    for (int y = 0; y < height; ++y)
    {
        const auto row = straightPixels.begin() + std::ptrdiff_t{y} * width;
        std::transform(row, row + width, m_pixels.begin() + IndexOf(0, y), Premultiplied);
        m_ink.push_back(InkOf(At(0, y), {0, width}));
    }
}

Blitter::Blitter(SDL_Surface& screen, const Box& clip)
    : m_screen(screen), m_clip(clip), m_row(static_cast<std::size_t>(screen.w))
{}

std::uint32_t Blitter::Format() const
{
    return m_screen.format->Rshift == 0 ? SDL_PIXELFORMAT_ABGR8888 : SDL_PIXELFORMAT_ARGB8888;
}

void Blitter::Fill(const SDL_Rect& place, Colour colour)
{
    const SDL_Rect seen = Clipped(place);
    std::fill_n(m_row.begin(), seen.w, PixelOf(colour));
    for (int y = seen.y; y < seen.y + seen.h; ++y)
        Blend(At(seen.x, y), m_row.data(), {0, seen.w}, kWhite);
}

void Blitter::Copy(const Sprite& sprite, SDL_Point from, const SDL_Rect& place, Colour tint)
{
    const SDL_Rect seen = Clipped(place);
    const std::uint32_t factors = PixelOf(tint);
    const SDL_Point corner{from.x + seen.x - place.x, from.y + seen.y - place.y};
    for (int y = 0; y < seen.h; ++y)
    {
        const Columns ink = sprite.Ink(corner.y + y);
        Blend(At(seen.x, seen.y + y), sprite.At(corner.x, corner.y + y),
              {std::max(0, ink.first - corner.x), std::min(seen.w, ink.end - corner.x)}, factors);
    }
}

void Blitter::Replace(const Sprite& sprite, SDL_Point from, const SDL_Rect& place)
{
    const SDL_Rect seen = Clipped(place);
    for (int y = seen.y; y < seen.y + seen.h; ++y)
        std::copy_n(sprite.At(from.x + seen.x - place.x, from.y + y - place.y), seen.w,
                    At(seen.x, y));
}

void Blitter::CopyTurned(const Sprite& sprite, const Box& place, float degrees, Colour tint)
{
    constexpr std::int64_t kOne = 65536;
    const Vec2 turn = Heading(degrees);
    const Vec2 room{std::abs(turn.x) * place.Width() + std::abs(turn.y) * place.Height(),
                    std::abs(turn.y) * place.Width() + std::abs(turn.x) * place.Height()};
    const SDL_Rect seen = Clipped(RectOf(Box::Around(place.Centre(), room).Grown(1)));
    if (place.Width() < 1 || place.Height() < 1)
        return;

    // Where in the sprite a step right on the screen leads, and a step down, counted from its
    // border.
    const Vec2 size{static_cast<float>(sprite.Width()), static_cast<float>(sprite.Height())};
    const Vec2 right{turn.x * size.x / place.Width(), -turn.y * size.y / place.Height()};
    const Vec2 down{turn.y * size.x / place.Width(), turn.x * size.y / place.Height()};
    const Vec2 corner =
        Vec2{static_cast<float>(seen.x) + 0.5F, static_cast<float>(seen.y) + 0.5F} - place.Centre();
    const auto fixed = [](float number) { return static_cast<std::int64_t>(number * kOne); };
    const std::int64_t stepU = fixed(right.x);
    const std::int64_t stepV = fixed(right.y);
    const std::uint32_t factors = PixelOf(tint);
    const std::uint32_t* pixels = sprite.At(-1, -1);
    const auto pitch = static_cast<std::uint64_t>(sprite.Width()) + 2;
    std::uint32_t* row = m_row.data();
    const std::int64_t endU = (sprite.Width() + 1) * kOne;
    const std::int64_t endV = (sprite.Height() + 1) * kOne;

    for (int y = 0; y < seen.h; ++y)
    {
        const Vec2 start = (size + Vec2{1, 1}) * 0.5F + right * corner.x +
                           down * (corner.y + static_cast<float>(y));
        const Columns inside =
            Inside(Inside({0, seen.w}, fixed(start.x), stepU, endU), fixed(start.y), stepV, endV);
        auto u = static_cast<std::uint64_t>(fixed(start.x) + stepU * inside.first);
        auto v = static_cast<std::uint64_t>(fixed(start.y) + stepV * inside.first);
        for (int x = inside.first; x < inside.end; ++x)
        {
            const std::uint32_t* four = pixels + (v >> 16U) * pitch + (u >> 16U);
            std::uint32_t pixel = four[0];
            if (((four[1] ^ pixel) | (four[pitch] ^ pixel) | (four[pitch + 1] ^ pixel)) != 0)
                pixel = Mixed(four, four + pitch, u >> 8U & 255U, v >> 8U & 255U);
            row[x] = pixel;
            u += static_cast<std::uint64_t>(stepU);
            v += static_cast<std::uint64_t>(stepV);
        }
        Blend(At(seen.x, seen.y + y), row, inside, factors);
    }
}

SDL_Rect Blitter::Clipped(const SDL_Rect& place) const
{
    const SDL_Rect clip = RectOf(m_clip);
    const SDL_Rect whole{0, 0, m_screen.w, m_screen.h};
    SDL_Rect inside{};
    SDL_Rect seen{};
    return SDL_IntersectRect(&place, &clip, &inside) == SDL_TRUE &&
                   SDL_IntersectRect(&inside, &whole, &seen) == SDL_TRUE
               ? seen
               : SDL_Rect{};
}

std::uint32_t Blitter::PixelOf(Colour colour) const
{
    const std::uint32_t shades =
        SDL_MapRGB(m_screen.format, colour.r, colour.g, colour.b) & ~kOpaque;
    return Premultiplied(shades | std::uint32_t{colour.a} << 24U);
}

std::uint32_t* Blitter::At(int x, int y)
{
    return static_cast<std::uint32_t*>(m_screen.pixels) + std::ptrdiff_t{y} * (m_screen.pitch / 4) +
           x;
}

} // namespace ufo
